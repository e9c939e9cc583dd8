package org.lnclink.names;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lnclink.data.Gene;
import org.lnclink.elements.Names;

/** An alias table. An official symbol is its own gene, even if it is another's alias too. */
final class GeneSymbols {
  private static final Pattern DECORATION =
      Pattern.compile("^li?nc(rna)?[-_ ]+(?=[a-z])|(?<=[a-z])0+(?=\\d)|[^a-z\\d]");

  private final Index<String> bySymbol = new Index<>(Names::key);
  private final Index<String> byAlias = new Index<>(Names::key);
  private final Index<String> aliasesOf = new Index<>(symbol -> symbol);
  private final Index<String> byOutline = new Index<>(GeneSymbols::outline);
  private final Map<String, String> ids = new HashMap<>();

  GeneSymbols(List<Gene> genes) {
    for (Gene gene : genes) {
      bySymbol.add(gene.name(), gene.name());
      aliasesOf.add(gene.name(), gene.name());
      byOutline.add(gene.name(), gene.name());
      ids.put(gene.name(), gene.ensemblId());
      Stream.of(gene.aliases(), gene.formerSymbols(), List.of(gene.ensemblId()))
          .flatMap(List::stream)
          .filter(alias -> !alias.isEmpty())
          .forEach(
              alias -> {
                byAlias.add(alias, gene.name());
                aliasesOf.add(gene.name(), alias);
                byOutline.add(alias, gene.name());
              });
    }
  }

  String ensemblId(String symbol) {
    return ids.getOrDefault(symbol, "");
  }

  Match match(String name) {
    boolean official = !bySymbol.get(name).isEmpty();
    List<String> genes = (official ? bySymbol : byAlias).get(name);
    genes = genes.contains(name) ? List.of(name) : genes;
    if (genes.size() != 1) {
      return genes.isEmpty() ? Match.NONE : Match.ambiguous(genes);
    }
    return Match.of(genes.get(0), genes.get(0), official ? Match.How.SYMBOL : Match.How.ALIAS);
  }

  /** The symbol and every alias listed for it, ambiguous ones too. */
  List<String> namesOf(String symbol) {
    return aliasesOf.get(symbol);
  }

  /** Symbols are suggested by outline only: LINC00152 and LINC00153 are not alike. */
  List<String> suggest(String name) {
    return byOutline.get(name);
  }

  /** A symbol without its punctuation, leading zeros and a prefix such as "lncRNA-". */
  static String outline(String symbol) {
    return DECORATION.matcher(symbol.toLowerCase(Locale.ROOT)).replaceAll("");
  }
}
