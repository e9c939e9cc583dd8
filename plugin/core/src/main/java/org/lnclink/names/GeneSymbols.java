package org.lnclink.names;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.io.table.Headers;
import org.lnclink.runtime.InputException;

/** An alias table. An official symbol is its own gene, even if it is another's alias too. */
final class GeneSymbols {
  private static final Pattern BETWEEN = Pattern.compile("\\s*[|,;]\\s*");
  private static final Pattern DECORATION =
      Pattern.compile("^li?nc(rna)?[-_ ]+(?=[a-z])|(?<=[a-z])0+(?=\\d)|[^a-z\\d]");

  private final Index<String> bySymbol = new Index<>(Names::key);
  private final Index<String> byAlias = new Index<>(Names::key);
  private final Index<String> aliasesOf = new Index<>(symbol -> symbol);
  private final Table table;
  private @Nullable Index<String> byOutline;

  GeneSymbols(Table aliases) {
    table =
        Headers.find(
            aliases,
            "symbol|approved symbol|official symbol|gene symbol|hgnc symbol|gene name|gene|lncrna",
            "alias|alias symbol|alias symbols|aliases|synonyms|synonym|gene synonym",
            "previous|prev symbol|previous symbols|previous symbol?",
            "ensembl|ensembl gene id|ensembl id|gene stable id?");
    int symbols = table.require("symbol");
    int[] others =
        Stream.of("alias", "previous", "ensembl")
            .mapToInt(table::indexOf)
            .filter(column -> column != Names.ABSENT)
            .toArray();
    if (table.size() == 0) {
      throw InputException.of("%s: it lists no aliases.", table.name());
    }
    for (int r = 0; r < table.size(); r++) {
      String symbol = table.text(r, symbols);
      if (symbol.isEmpty()) {
        continue;
      }
      bySymbol.add(symbol, symbol);
      aliasesOf.add(symbol, symbol);
      for (int column : others) {
        for (String alias : BETWEEN.split(table.text(r, column))) {
          if (!alias.isEmpty()) {
            byAlias.add(alias, symbol);
            aliasesOf.add(symbol, alias);
          }
        }
      }
    }
  }

  Match match(String name) {
    boolean official = !bySymbol.get(name).isEmpty();
    List<String> genes = (official ? bySymbol : byAlias).get(name);
    genes = genes.contains(name) ? List.of(name) : genes;
    if (genes.size() != 1) {
      return genes.isEmpty() ? Match.NONE : Match.ambiguous(genes);
    }
    return Match.of(genes.get(0), genes.get(0), official ? "symbol" : "alias");
  }

  /** The symbol and every alias listed for it, ambiguous ones too. */
  List<String> namesOf(String symbol) {
    return aliasesOf.get(symbol);
  }

  /** Symbols are suggested by outline only: LINC00152 and LINC00153 are not alike. */
  List<String> suggest(String name) {
    if (byOutline == null) {
      byOutline = new Index<>(GeneSymbols::outline);
      int symbols = table.require("symbol");
      String previous = "";
      for (int r = 0; r < table.size(); r++) {
        String symbol = table.text(r, symbols);
        for (String known : symbol.equals(previous) ? List.<String>of() : namesOf(symbol)) {
          byOutline.add(known, symbol);
        }
        previous = symbol;
      }
    }
    return byOutline.get(name);
  }

  /** A symbol without its punctuation, leading zeros and a prefix such as "lncRNA-". */
  static String outline(String symbol) {
    return DECORATION.matcher(symbol.toLowerCase(Locale.ROOT)).replaceAll("");
  }
}
