// Searches, sorts and pages the candidates. Names only ever enter the page as text nodes.
(function () {
  "use strict";
  const PAGE = 50;
  const PAPERS_SHOWN = 4;
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("data").textContent);
  const collator = new Intl.Collator("en", { numeric: true });
  const rows = data.rows.map((cells) => {
    const row = {};
    data.columns.forEach((name, c) => { row[name] = data.isText[c] ? data.texts[cells[c]] : cells[c]; });
    row.title = row.disease === row.disease_id && row.disease_label ? row.disease_label : row.disease;
    row.papers = row.pubmed_ids ? row.pubmed_ids.split("; ") : [];
    row.evidence = row.confirmed_by ? 1 + row.papers.length : 0;
    row.haystack = [row.disease, row.disease_label, row.disease_id, row.lncrna, row.pubmed_ids].join("\n").toLowerCase();
    return row;
  });

  function element(tag, className, ...children) {
    const made = document.createElement(tag);
    if (className) made.className = className;
    made.append(...children);
    return made;
  }

  function disease(row) {
    const others = [row.disease_label, row.disease_id].filter((name) => name && name.toLowerCase() !== row.title.toLowerCase());
    return [row.title, element("small", "", others.join(" · "))];
  }

  function rank(row) {
    return [String(row.rank), element("small", "", row.rank_best < row.rank_worst ? row.rank_best + "–" + row.rank_worst : "")];
  }

  function reasons(row) {
    const lines = [];
    const add = (lead, text) => { if (text) lines.push(element("div", "", lead, " ", text)); };
    add(element("span", "badge subtype", "known in a subtype"), row.known_subtypes);
    add(element("small", "", "Known for:"), row.supporting_diseases);
    add(element("small", "", "Resembles:"), row.supporting_lncrnas);
    return lines.length ? lines : [element("small", "", "No known link is near this pair.")];
  }

  function paper(id) {
    if (data.madeUp || !/^\d+$/.test(id)) return id;
    const link = element("a", "", id);
    Object.assign(link, { href: "https://pubmed.ncbi.nlm.nih.gov/" + id + "/", target: "_blank", rel: "noreferrer" });
    return link;
  }

  function evidence(row) {
    if (!row.confirmed_by) return [];
    const papers = (ids) => element("small", "", ...ids.flatMap((id) => [paper(id), " "]));
    const rest = row.papers.slice(PAPERS_SHOWN);
    const cell = [element("span", "badge confirmed", "confirmed"), element("small", "", row.confirmed_by), papers(row.papers.slice(0, PAPERS_SHOWN))];
    if (rest.length) cell.push(element("details", "", element("summary", "", rest.length + " more"), papers(rest)));
    return cell;
  }

  const has = (test) => rows.some(test);
  const generic = (row) => row.generic === "yes";
  const columns = [
    { title: "Disease", key: "title", style: "name", cell: disease },
    { title: "Rank", key: "rank", style: "number", cell: rank },
    { title: "lncRNA", key: "lncrna", style: "name", cell: (row) => [element("b", "", row.lncrna)] },
    { title: "Score", key: "score", down: true, style: "number", cell: (row) => [Math.abs(row.score) < 1000 ? row.score.toPrecision(4) : row.score.toFixed(0)] },
    { title: "Usual rank", key: "usual_rank", style: "number", cell: (row) => [String(row.usual_rank), element("small", "", generic(row) ? "generic" : "")] },
    { title: "Specificity", key: "specificity", down: true, style: "number", cell: (row) => [row.specificity.toFixed(1).replace("-0.0", "0.0")] },
    { title: "Nearest known links", style: "reasons", cell: reasons },
  ];
  if (has((row) => row.confirmed_by)) columns.push({ title: "Evidence", key: "evidence", down: true, style: "evidence", cell: evidence });
  if (data.per === "lncrna") [columns[0], columns[2]] = [columns[2], columns[0]];

  const owner = columns[0].key;
  const filters = [
    { id: "confirmed", offered: has((row) => row.confirmed_by), keep: (row) => row.confirmed_by },
    { id: "specific", offered: has(generic), keep: (row) => !generic(row) },
    { id: "unimplied", offered: has((row) => row.known_subtypes), keep: (row) => !row.known_subtypes },
  ];
  let shown = rows;
  let first = 0;
  let sorted = null;
  let direction = 1;

  function select() {
    const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
    const list = byId("list").value;
    const active = filters.filter((filter) => byId(filter.id).checked);
    shown = rows.filter((row) => (!list || row[owner] === list)
      && active.every((filter) => filter.keep(row))
      && words.every((word) => row.haystack.includes(word)));
    if (sorted) {
      const key = sorted.key;
      shown.sort((a, b) => direction * (typeof a[key] === "string" ? collator.compare(a[key], b[key]) : a[key] - b[key]));
    }
    draw(0);
  }

  function draw(from) {
    first = from;
    const page = shown.slice(first, first + PAGE);
    byId("body").replaceChildren(...page.map((row) =>
      element("tr", "", ...columns.map((column) => element("td", column.style, ...column.cell(row))))));
    const count = (n) => n.toLocaleString("en");
    byId("count").textContent = shown.length
      ? count(first + 1) + "–" + count(first + page.length) + " of " + count(shown.length)
      : "No candidate matches.";
    byId("previous").disabled = first === 0;
    byId("next").disabled = first + PAGE >= shown.length;
  }

  function save() {
    // A leading apostrophe keeps a spreadsheet from running a name as a formula.
    const cell = (value) => {
      if (typeof value !== "string") return value;
      const text = /^\s*[=+\-@]/.test(value) ? "'" + value : value;
      return /["\t\r\n]/.test(text) ? '"' + text.replaceAll('"', '""') + '"' : text;
    };
    const lines = [data.columns, ...shown.map((row) => data.columns.map((name) => cell(row[name])))];
    const file = new Blob(lines.map((line) => line.join("\t") + "\n"), { type: "text/tab-separated-values" });
    Object.assign(element("a", ""), { href: URL.createObjectURL(file), download: "selected-candidates.tsv" }).click();
  }

  for (const column of columns) {
    const header = element("th", column.style, column.key ? element("button", "", column.title) : column.title);
    byId("head").append(header);
    if (!column.key) continue;
    header.addEventListener("click", () => {
      direction = sorted === column ? -direction : column.down ? -1 : 1;
      sorted = column;
      for (const other of byId("head").children) other.removeAttribute("aria-sort");
      header.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
      select();
    });
  }
  for (const name of [...new Set(rows.map((row) => row[owner]))].sort(collator.compare)) byId("list").add(new Option(name, name));
  for (const filter of filters) byId(filter.id).parentElement.hidden = !filter.offered;
  byId("list").options[0].text = data.per === "lncrna" ? "All lncRNAs" : "All diseases";
  byId("filters").addEventListener("input", select);
  byId("previous").addEventListener("click", () => draw(first - PAGE));
  byId("next").addEventListener("click", () => draw(first + PAGE));
  byId("save").addEventListener("click", save);
  byId("browser").hidden = false;
  byId("plain").remove();
  select();
})();
