// Shows the short lists, and searches, sorts and pages the candidates. Names only ever enter the page as text nodes.
(function () {
  "use strict";
  const PAGE = 50;
  const PAPERS_SHOWN = 6;
  const KNOWN_SHOWN = 12;
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("data").textContent);
  const collator = new Intl.Collator("en", { numeric: true });
  const count = (n) => n.toLocaleString("en");

  // Search ignores case and punctuation, so that "malat-1" finds MALAT1.
  const folded = (text) => text.normalize("NFKC").toLowerCase().replace(/[^\p{L}\p{N}\n]/gu, "");
  const names = {};
  for (const side of ["disease", "lncrna"]) {
    names[side] = new Map(data.names[side].map(([name, title, ...others]) =>
      [name, { title, others, haystack: folded([name, title, ...others].join("\n")) }]));
  }

  function unpack(table) {
    return table.rows.map((cells) => {
      const row = { cells };
      table.columns.forEach((name, c) => { row[name] = table.isText[c] ? data.texts[cells[c]] : cells[c]; });
      row.title = names.disease.get(row.disease).title;
      row.papers = row.pubmed_ids ? row.pubmed_ids.split("; ") : [];
      row.evidence = row.confirmed_by ? 1 + row.papers.length : 0;
      return row;
    });
  }
  const rows = unpack(data.candidates);
  const listed = unpack(data.shortlist);
  const known = unpack(data.known);
  const per = data.per;
  const other = per === "disease" ? "lncrna" : "disease";
  const titleOf = (side, name) => names[side].get(name).title;

  function element(tag, className, ...children) {
    const made = document.createElement(tag);
    if (className) made.className = className;
    made.append(...children);
    return made;
  }

  function paper(id) {
    // A KNIME view is a frame that cannot open links, so there an id is text that one click selects.
    if (data.madeUp || window !== top || !/^\d+$/.test(id)) return element("span", "id", id);
    const link = element("a", "", id);
    Object.assign(link, { href: "https://pubmed.ncbi.nlm.nih.gov/" + id + "/", target: "_blank", rel: "noreferrer" });
    return link;
  }

  function papers(ids) {
    const links = (some) => some.flatMap((id) => [paper(id), " "]);
    const rest = ids.slice(PAPERS_SHOWN);
    const more = rest.length ? [element("details", "more", element("summary", "", rest.length + " more"), ...links(rest))] : [];
    const copy = element("button", "copy", "copy");
    copy.title = "Copies these ids, to paste into PubMed's search box";
    copy.addEventListener("click", () => { copy.textContent = copyText(ids.join(" ")) ? "copied" : "not copied"; });
    return ids.length ? [...links(ids.slice(0, PAPERS_SHOWN)), ...more, " ", copy] : [];
  }

  function name(side, row) {
    const id = side === "disease" ? row.disease_id : row.lncrna_id;
    const title = titleOf(side, row[side]);
    const also = [side === "disease" ? row.disease_label : "", id].filter((text) => text && text.toLowerCase() !== title.toLowerCase());
    const shown = element(side === other ? "b" : "span", "", title);
    shown.title = names[side].get(row[side]).others.join(", ");
    return [shown, element("small", "", also.join(" · "))];
  }

  // A table from release 1.0.0 has only the subtypes.
  const alreadyKnown = (row) => row.known_as || row.known_subtypes;

  function reasons(row) {
    const lines = [];
    const add = (lead, text) => { if (text) lines.push(element("div", "", lead, " ", text)); };
    const label = (text) => element("small", "", text + ":");
    add(element("span", "badge subtype", "already known"), alreadyKnown(row));
    add(label("Fold change"), row.fold_change);
    add(label("Expression"), row.tissue);
    add(label("Neighbour"), row.neighbour);
    add(label("Partners"), row.shared_partners);
    add(label("Known for"), row.supporting_diseases);
    if (row.supporting_pubmed_ids) lines.push(element("div", "", label("PubMed"), " ", ...papers(row.supporting_pubmed_ids.split("; "))));
    add(label("Resembles"), row.supporting_lncrnas);
    return lines.length ? lines : [element("small", "", "No known link is near this pair.")];
  }

  const evidence = (row) => !row.confirmed_by ? []
    : [element("span", "badge confirmed", "confirmed"), element("small", "", row.confirmed_by, " ", ...papers(row.papers))];
  const small = (text) => element("small", "", text);
  const has = (test) => rows.some(test);
  const generic = (row) => row.generic === "yes";
  const nameColumn = (side) => ({
    title: data.nouns[side], key: side === "disease" ? "title" : "lncrna",
    style: side === per ? "name owner" : "name candidate", cell: (row) => name(side, row),
  });
  const columns = [
    nameColumn(per),
    { title: "Rank", key: "rank", style: "number", cell: (row) => [String(row.rank), small(row.rank_best < row.rank_worst ? row.rank_best + "–" + row.rank_worst : "")] },
    nameColumn(other),
    { title: "Score", key: "score", down: true, style: "number", cell: (row) => [Math.abs(row.score) < 1000 ? row.score.toPrecision(4) : row.score.toFixed(0)] },
    { title: "Usual rank", key: "usual_rank", style: "number", cell: (row) => [String(row.usual_rank), small(generic(row) ? "generic" : "")] },
    { title: "Specificity", key: "specificity", down: true, style: "number", cell: (row) => [row.specificity.toFixed(1).replace("-0.0", "0.0")] },
    { title: "Reasons", style: "reasons", cell: reasons },
  ];
  if (has((row) => row.confirmed_by)) columns.push({ title: "Evidence", key: "evidence", down: true, style: "evidence", cell: evidence });
  const filters = [
    { id: "confirmed", offered: has((row) => row.confirmed_by), keep: (row) => row.confirmed_by },
    { id: "specific", offered: has(generic), keep: (row) => !generic(row) },
    { id: "unimplied", offered: has(alreadyKnown), keep: (row) => !alreadyKnown(row) },
  ];

  // All that the reader chose. It lives in the history entry, so Back and reload restore it whole.
  const state = { search: "", disease: "", lncrna: "", confirmed: false, specific: false, unimplied: false, sorted: -1, direction: 1, first: 0, ...history.state };
  let shown = rows;

  function matcher() {
    const words = state.search.split(/\s+/).map(folded).filter(Boolean);
    const holds = (row, word) => names.disease.get(row.disease).haystack.includes(word) || names.lncrna.get(row.lncrna).haystack.includes(word)
      || (word.length > 5 && (row.pubmed_ids + " " + row.supporting_pubmed_ids).split(/[; ]+/).includes(word));
    return (row) => (!state.disease || row.disease === state.disease) && (!state.lncrna || row.lncrna === state.lncrna)
      && words.every((word) => holds(row, word));
  }

  // The chosen list; else one that the search names in full; else the best studied that has a match.
  function owner(matches) {
    const wanted = folded(state.search);
    const owners = [...new Set([...data.owners.map((one) => one.name), ...rows.map((row) => row[per])])];
    const matched = new Set([...listed, ...rows].filter(matches).map((row) => row[per]));
    return state[per]
      || owners.find((one) => wanted && names[per].get(one).haystack.split("\n").includes(wanted))
      || owners.find((one) => matched.has(one));
  }

  function drawShortlists(matches) {
    const chosen = owner(matches);
    const records = data.owners.find((one) => one.name === chosen)?.records;
    byId("shortlists").hidden = !records;
    if (byId("shortlists").hidden) return;
    byId("owner").textContent = titleOf(per, chosen);
    const own = listed.filter((row) => row[per] === chosen);
    const kept = own.filter(matches);
    byId("shortlists").hidden = !kept.length;
    for (const section of document.querySelectorAll("[data-list]")) {
      const members = kept.filter((row) => row.list === section.dataset.list);
      section.hidden = !members.length && kept.length < own.length;
      section.querySelector(".record").textContent = records[section.dataset.list];
      section.querySelector(".none").hidden = members.length > 0;
      section.querySelector("ol").replaceChildren(...members.map((row) =>
        Object.assign(element("li", "", ...name(other, row), ...evidence(row), element("div", "reasons", ...reasons(row))), { value: row.rank })));
    }
  }

  function drawKnown(matches) {
    const chosen = owner(matches);
    const narrowed = state.search || state[other];
    const links = known.filter((row) => narrowed ? matches(row) : row[per] === chosen);
    const single = links.every((row) => row[per] === links[0][per]);
    const item = (row) => element("li", "", element("b", "", titleOf(other, row[other])), single ? " " : " in " + titleOf(per, row[per]) + " ",
      element("small", "", row.known_as ? "as " + row.known_as + " " : "", ...papers(row.papers)));
    const otherForms = links.filter((row) => row.known_as).length;
    const rest = element("details", "", element("summary", "", count(links.length - KNOWN_SHOWN) + " more"));
    rest.addEventListener("toggle", () => rest.append(element("ul", "known", ...links.slice(KNOWN_SHOWN).map(item))), { once: true });
    byId("known").hidden = !links.length;
    byId("known-title").textContent = links.length ? "Already known" + (single ? " for " + titleOf(per, links[0][per]) : "")
      + ": " + count(links.length) + (otherForms ? ", of which " + count(otherForms) + " under another name or a subtype" : "") : "";
    byId("known-links").replaceChildren(element("ul", "known", ...links.slice(0, KNOWN_SHOWN).map(item)), ...(links.length > KNOWN_SHOWN ? [rest] : []));
  }

  function drawTable(matches) {
    shown = rows.filter((row) => matches(row) && filters.every((filter) => !state[filter.id] || filter.keep(row)));
    const key = columns[state.sorted]?.key;
    if (key) shown.sort((a, b) => state.direction * (typeof a[key] === "string" ? collator.compare(a[key], b[key]) : a[key] - b[key]));
    const page = shown.slice(state.first, state.first + PAGE);
    byId("body").replaceChildren(...page.map((row) => element("tr", "", ...columns.map((column) => {
      const cell = element("td", column.style, ...column.cell(row));
      cell.dataset.title = column.title;
      return cell;
    }))));
    [...byId("head").children].forEach((header, c) =>
      header.setAttribute("aria-sort", c !== state.sorted ? "none" : state.direction > 0 ? "ascending" : "descending"));
    byId("count").textContent = shown.length
      ? count(state.first + 1) + "–" + count(state.first + page.length) + " of " + count(shown.length)
      : "No candidate matches.";
    byId("previous").disabled = state.first === 0;
    byId("next").disabled = state.first + PAGE >= shown.length;
  }

  function change(changes) {
    Object.assign(state, { first: 0 }, changes);
    const matches = matcher();
    drawShortlists(matches);
    drawKnown(matches);
    drawTable(matches);
    for (const button of byId("jumps").children) button.disabled = !!document.querySelector(button.dataset.to).closest("section[hidden]");
    history.replaceState(state, "");
  }

  // Texts come already quoted and guarded against formulas, by the code that writes candidates.tsv.
  function save(file, table, chosen) {
    const field = (cell, c) => table.isText[c] ? data.fields[cell] ?? data.texts[cell] : cell ?? "";
    const lines = [table.columns, ...chosen.map((row) => row.cells.map(field))];
    saveFile(file, "text/tab-separated-values", lines.map((line) => line.join("\t") + "\n"));
  }

  columns.forEach((column, c) => {
    const header = element("th", column.style, column.key ? element("button", "", column.title) : column.title);
    byId("head").append(header);
    if (column.key) header.addEventListener("click", () => change({ sorted: c, direction: state.sorted === c ? -state.direction : column.down ? -1 : 1 }));
  });
  for (const side of [per, other]) {
    const offered = [...new Set([...rows, ...listed].map((row) => row[side]))].sort((a, b) => collator.compare(titleOf(side, a), titleOf(side, b)));
    for (const one of offered) byId(side).add(new Option(titleOf(side, one), one));
  }
  for (const id of ["search", "disease", "lncrna", ...filters.map((filter) => filter.id)]) {
    const property = byId(id).type === "checkbox" ? "checked" : "value";
    byId(id)[property] = state[id];
    byId(id).addEventListener(id === "search" ? "input" : "change", () => change({ [id]: byId(id)[property] }));
  }
  for (const filter of filters) byId(filter.id).parentElement.hidden = !filter.offered;
  byId("previous").addEventListener("click", () => change({ first: state.first - PAGE }));
  byId("next").addEventListener("click", () => change({ first: state.first + PAGE }));
  byId("save").addEventListener("click", () => save("selected-candidates.tsv", data.candidates, shown));
  byId("save-lists").addEventListener("click", () => {
    const chosen = owner(matcher());
    save("selected-shortlist.tsv", data.shortlist, listed.filter((row) => row[per] === chosen));
  });
  for (const button of byId("jumps").children) {
    button.addEventListener("click", () => document.querySelector(button.dataset.to).scrollIntoView());
  }
  byId("browser").hidden = false;
  byId("plain").remove();
  change({ first: state.first });
})();
