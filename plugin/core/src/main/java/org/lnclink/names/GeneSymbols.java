package org.lnclink.names;

import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Gene;
import org.lnclink.elements.Names;
import org.lnclink.names.Match.How;

/**
 * Finds a name's gene. An official symbol is its own gene, even if it is another's alias too, and a
 * coding gene is found by nothing but its symbol and id.
 */
final class GeneSymbols {
  /** One gene, from all the records that name it. */
  private static final class Entry {
    final String name;
    final Set<String> formerSymbols = new LinkedHashSet<>();
    final Set<String> aliases = new LinkedHashSet<>();
    String ensemblId = "";
    boolean coding = true;

    Entry(String name) {
      this.name = name;
    }

    Stream<String> otherNames() {
      return Stream.concat(formerSymbols.stream(), aliases.stream());
    }
  }

  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Map<How, Index<Entry>> exact = new EnumMap<>(How.class);
  private final boolean variants;
  private @Nullable Spelled spelled;

  /** The symbols, and the other names, under the keys of their spellings. */
  private record Spelled(Index<Entry> symbols, Index<Entry> others, Index<Entry> bare) {
    void add(Index<Entry> index, String name, Entry entry) {
      String key = GeneSpelling.key(name);
      index.add(key, entry);
      if (!entry.coding) {
        bare.add(GeneSpelling.bare(key), entry);
      }
    }
  }

  GeneSymbols(List<Gene> genes, boolean variants) {
    this.variants = variants;
    Map<String, Entry> byId = new HashMap<>();
    // Where genes share a symbol it goes to the first that is not coding, and the others go by id.
    for (Gene gene : genes.stream().sorted(Comparator.comparing(Gene::coding)).toList()) {
      Entry named = entries.get(gene.name());
      boolean taken = named != null && !gene.ensemblId().isEmpty() && !named.ensemblId.isEmpty();
      Entry entry =
          byId.containsKey(gene.ensemblId()) && (named == null || taken)
              ? byId.get(gene.ensemblId())
              : null;
      entry =
          entry != null
              ? entry
              : entries.computeIfAbsent(taken ? gene.ensemblId() : gene.name(), Entry::new);
      if (!gene.ensemblId().isEmpty()) {
        byId.putIfAbsent(gene.ensemblId(), entry);
        entry.ensemblId = gene.ensemblId();
      }
      entry.coding &= gene.coding();
      entry.formerSymbols.addAll(gene.formerSymbols());
      if (!gene.name().equals(entry.name) && !gene.symbol().isEmpty()) {
        entry.formerSymbols.add(gene.symbol());
      }
      entry.aliases.addAll(gene.aliases());
    }
    for (Entry entry : entries.values()) {
      add(How.SYMBOL, List.of(entry.name), entry);
      add(How.ENSEMBL_ID, List.of(entry.ensemblId), entry);
      add(How.FORMER_SYMBOL, entry.formerSymbols, entry);
      add(How.ALIAS, entry.aliases, entry);
    }
  }

  private void add(How how, Collection<String> names, Entry entry) {
    Index<Entry> index =
        exact.computeIfAbsent(
            how,
            key -> new Index<>(key == How.ENSEMBL_ID ? GeneSpelling::unversioned : Names::key));
    names.forEach(name -> index.add(name, entry));
  }

  private List<Entry> exact(How how, String name) {
    Index<Entry> index = exact.get(how);
    return index == null ? List.of() : index.get(name);
  }

  private synchronized Spelled spelled() {
    if (spelled == null) {
      Spelled made =
          new Spelled(
              new Index<>(UnaryOperator.identity()),
              new Index<>(UnaryOperator.identity()),
              new Index<>(UnaryOperator.identity()));
      for (Entry entry : entries.values()) {
        made.add(made.symbols(), entry.name, entry);
        entry
            .otherNames()
            .filter(name -> !StringUtils.isNumeric(name))
            .forEach(name -> made.add(made.others(), name, entry));
      }
      spelled = made;
    }
    return spelled;
  }

  Match match(String name) {
    if (entries.containsKey(name)) {
      return Match.of(name, name, How.SYMBOL);
    }
    for (How how : exact.keySet()) {
      boolean own = how == How.SYMBOL || how == How.ENSEMBL_ID;
      List<Entry> genes = own ? exact(how, name) : notCoding(exact(how, name));
      if (!genes.isEmpty()) {
        return match(genes, how);
      }
    }
    if (!variants || entries.isEmpty() || GeneSpelling.isEnsemblId(name)) {
      return Match.NONE;
    }
    Spelled index = spelled();
    String key = GeneSpelling.key(name);
    String beforeR = GeneSpelling.key(GeneSpelling.beforeR(name));
    return Stream.of(
            index.symbols().get(key),
            index.others().get(key),
            index.bare().get(GeneSpelling.bare(key)),
            index.symbols().get(beforeR),
            index.others().get(beforeR))
        .map(GeneSymbols::notCoding)
        .filter(genes -> !genes.isEmpty())
        .findFirst()
        .map(genes -> match(genes, How.SPELLING))
        .orElse(Match.NONE);
  }

  private static List<Entry> notCoding(List<Entry> genes) {
    return genes.isEmpty() ? genes : genes.stream().filter(gene -> !gene.coding).toList();
  }

  private static Match match(List<Entry> genes, How how) {
    String name = genes.get(0).name;
    return genes.size() == 1
        ? Match.of(name, name, how)
        : Match.ambiguous(genes.stream().map(gene -> gene.name).toList());
  }

  String ensemblId(String symbol) {
    Entry entry = entries.get(symbol);
    return entry == null ? "" : entry.ensemblId;
  }

  boolean isCoding(String symbol) {
    Entry entry = entries.get(symbol);
    return entry != null && entry.coding;
  }

  /** The symbol and every other name listed for it, ambiguous ones too. */
  List<String> namesOf(String symbol) {
    Entry entry = entries.get(symbol);
    return entry == null
        ? List.of()
        : Stream.of(Stream.of(entry.name), entry.otherNames(), Stream.of(entry.ensemblId))
            .flatMap(names -> names)
            .filter(name -> !name.isEmpty())
            .toList();
  }

  /**
   * The genes that list a name which is not surely theirs, coding genes among them. They are found
   * by spelling alone: LINC00152 and LINC00153 are not alike.
   */
  List<String> probable(String name) {
    if (entries.isEmpty()) {
      return List.of();
    }
    Spelled index = spelled();
    return Stream.concat(
            Stream.of(index.symbols(), index.others())
                .flatMap(names -> names.get(GeneSpelling.key(name)).stream()),
            GeneSpelling.likenesses(name).stream()
                .sorted()
                .flatMap(key -> index.bare().get(key).stream()))
        .map(gene -> gene.name)
        .distinct()
        .toList();
  }
}
