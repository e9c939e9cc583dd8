package org.lnclink.names;

import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lnclink.data.Gene;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.io.table.Headers;
import org.lnclink.runtime.InputException;

/** Reads a table of gene symbols and their aliases. */
final class GeneTable {
  private static final Pattern BETWEEN = Pattern.compile("\\s*[|,;]\\s*");

  private GeneTable() {}

  static List<Gene> read(Table given) {
    Table table =
        Headers.find(
            given,
            "symbol|approved symbol|official symbol|gene symbol|hgnc symbol|gene name|gene|lncrna",
            "alias|alias symbol|alias symbols|aliases|synonyms|synonym|gene synonym",
            "previous|prev symbol|previous symbols|previous symbol?",
            "ensembl|ensembl gene id|ensembl id|gene stable id?");
    if (table.size() == 0) {
      throw InputException.of("%s: it lists no aliases.", table.name());
    }
    IntFunction<List<String>> aliases = items(table, "alias");
    IntFunction<List<String>> previous = items(table, "previous");
    IntFunction<List<String>> ids = items(table, "ensembl");
    int symbols = table.require("symbol");
    return IntStream.range(0, table.size())
        .filter(r -> !table.text(r, symbols).isEmpty())
        .mapToObj(
            r ->
                new Gene(
                    table.text(r, symbols),
                    ids.apply(r).stream().findFirst().orElse(""),
                    false,
                    previous.apply(r),
                    aliases.apply(r)))
        .toList();
  }

  private static IntFunction<List<String>> items(Table table, String header) {
    int column = table.indexOf(header);
    return row ->
        column == Names.ABSENT
            ? List.of()
            : BETWEEN
                .splitAsStream(table.text(row, column))
                .filter(item -> !item.isEmpty())
                .toList();
  }
}
