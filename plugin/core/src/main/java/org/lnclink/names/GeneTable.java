package org.lnclink.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Gene;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.io.table.Headers;
import org.lnclink.runtime.InputException;

/** Reads a table of gene symbols and their other names, as HGNC, NCBI Gene and BioMart write it. */
final class GeneTable {
  private static final Pattern BETWEEN = Pattern.compile("\\s*[|,;]\\s*");
  private static final Pattern CODING =
      Pattern.compile("(?i)protein.coding( gene)?|gene with protein product");
  private static final Pattern SUCCESSOR =
      Pattern.compile("see \\[?([\\w:.@-]+)|HGNC:\\d+\\|([^|]+)\\|");
  private static final String WITHDRAWN = "~withdrawn";
  private static final String HUMAN = "9606";

  private final Table table;
  private final Map<String, Integer> columns = new HashMap<>();

  private GeneTable(Table given) {
    table =
        Headers.find(
            given,
            "symbol|approved symbol|official symbol|gene symbol|hgnc symbol|external gene name|withdrawn symbol|gene name|gene|lncrna",
            "alias|alias symbol|alias symbols|aliases|synonyms|synonym|gene synonym|external synonym?",
            "previous|prev symbol|previous symbols|previous symbol?",
            "ensembl|ensembl gene id|ensembl id|gene stable id|gene stable id version|dbxrefs?",
            "entrez|entrez id|ncbi gene id|gene id?",
            "biotype|type of gene|gene type|gene biotype|locus group|locus type?",
            "status?",
            "hgnc id?",
            "tax id?",
            "successor|merged into report(s) (i.e HGNC_ID SYMBOL STATUS)|approved name|name?");
    if (table.size() == 0
        || Stream.of("alias", "previous", "ensembl", "entrez", "status")
            .allMatch(header -> table.indexOf(header) == Names.ABSENT)) {
      throw InputException.of(
          "%s: it lists no aliases. They belong in a column \"alias\".", table.name());
    }
  }

  static List<Gene> read(Table table) {
    return new GeneTable(table).genes();
  }

  private List<Gene> genes() {
    boolean human = IntStream.range(0, table.size()).anyMatch(r -> cell(r, "tax id").equals(HUMAN));
    Map<String, String> symbols = new HashMap<>();
    Set<String> coding = new HashSet<>();
    List<Gene> genes = new ArrayList<>();
    List<Integer> withdrawn = new ArrayList<>();
    for (int r = 0; r < table.size(); r++) {
      if (cell(r, "symbol").endsWith(WITHDRAWN)
          || Names.key(cell(r, "status")).matches(".*(withdrawn|merged).*")) {
        withdrawn.add(r);
      } else if (!human || cell(r, "tax id").equals(HUMAN)) {
        Gene gene = gene(r);
        genes.add(gene);
        symbols.put(cell(r, "hgnc id"), gene.symbol());
        if (gene.coding()) {
          coding.add(gene.symbol());
        }
      }
    }
    for (int r : withdrawn) {
      List<String> former = List.of(StringUtils.substringBefore(cell(r, "symbol"), WITHDRAWN));
      SUCCESSOR
          .matcher(cell(r, "successor"))
          .results()
          .map(found -> Objects.requireNonNullElse(found.group(1), found.group(2)))
          .map(name -> name.startsWith("HGNC:") ? symbols.getOrDefault(name, "") : name)
          .forEach(
              symbol ->
                  genes.add(new Gene(symbol, "", coding.contains(symbol), former, List.of())));
    }
    genes.removeIf(gene -> gene.name().isEmpty());
    return genes;
  }

  private Gene gene(int row) {
    List<String> former = new ArrayList<>(items(row, "previous"));
    // NCBI calls a gene LOC and its number until it has a symbol.
    if (StringUtils.isNumeric(cell(row, "entrez"))) {
      former.add("LOC" + cell(row, "entrez"));
    }
    String id =
        GeneSpelling.ENSEMBL_ID
            .matcher(cell(row, "ensembl") + " " + cell(row, "entrez"))
            .results()
            .map(MatchResult::group)
            .findFirst()
            .orElse("");
    return new Gene(
        cell(row, "symbol"),
        id,
        CODING.matcher(cell(row, "biotype")).matches(),
        former,
        items(row, "alias"));
  }

  private String cell(int row, String header) {
    int column = columns.computeIfAbsent(header, table::indexOf);
    return column == Names.ABSENT ? "" : table.text(row, column);
  }

  private List<String> items(int row, String header) {
    return BETWEEN.splitAsStream(cell(row, header)).filter(item -> !item.isEmpty()).toList();
  }
}
