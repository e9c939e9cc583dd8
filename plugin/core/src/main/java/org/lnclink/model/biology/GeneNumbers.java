package org.lnclink.model.biology;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lnclink.data.biology.GeneCatalogue.Biotype;
import org.lnclink.data.biology.GeneCatalogue.Entry;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.names.Match;
import org.lnclink.names.Resolver;

/**
 * One number for each gene under all its names: the catalogue's genes in order, then the others.
 */
final class GeneNumbers {
  private static final Pattern VERSION = Pattern.compile("(?<=^ENS[A-Z]{0,3}G\\d{11})\\..*");

  /** hsa-miR-9-5p, hsa-mir-9-1 and MIR9-1 share a stem, by which diseases are listed for them. */
  private static final Pattern MICRO_RNA =
      Pattern.compile(
          "(?:hsa-)?(?:mir-?)?(mir|let)-?(\\d+(?!hg)[a-z]{0,2})(?:-?\\d)?(?:-[35]p|\\*)?");

  private final Resolver resolver;

  /**
   * The catalogue's own names and ids, which nearly all rows of a table use and need no resolving.
   */
  private final Map<String, Integer> exact = new HashMap<>();

  /** The keys of what a name stands for, and of its Ensembl id. */
  private record Keys(String name, String id) {}

  /** Each table, and each view of a model, asks for the same names again. */
  private final Map<String, Keys> keys = new ConcurrentHashMap<>();

  private final Map<String, Integer> byKey = new HashMap<>();
  private final List<String> names = new ArrayList<>();

  GeneNumbers(List<Entry> catalogue, Resolver resolver) {
    this.resolver = resolver;
    for (Entry gene : catalogue) {
      byKey.putIfAbsent(key(gene.name()), names.size());
      names.add(gene.name());
    }
    for (int g = 0; g < catalogue.size(); g++) {
      Entry gene = catalogue.get(g);
      byKey.putIfAbsent(gene.ensemblId().toLowerCase(Locale.ROOT), g);
      // The genes of one miRNA share the number of the first.
      int number = gene.biotype() == Biotype.OTHER ? byKey.getOrDefault(key(gene.name()), g) : g;
      exact.put(gene.name(), number);
      exact.put(gene.ensemblId(), number);
    }
    byKey.remove("");
    exact.remove("");
    if (!resolver.vocabulary().overrides().isEmpty()) {
      exact.clear();
    }
  }

  private static String key(String name) {
    String key = Names.key(name);
    if (!key.contains("mir") && !key.contains("let")) {
      return key;
    }
    Matcher micro = MICRO_RNA.matcher(key);
    return micro.matches() ? micro.group(1) + "-" + micro.group(2) : key;
  }

  private String resolved(String given) {
    Keys own = keys.computeIfAbsent(given, this::keysOf);
    return byKey.containsKey(own.name()) || !byKey.containsKey(own.id()) ? own.name() : own.id();
  }

  private Keys keysOf(String given) {
    String name =
        given.startsWith("ENS") && given.contains(".")
            ? VERSION.matcher(given).replaceFirst("")
            : given;
    Match match = resolver.match(Side.LNCRNA, name);
    return match.found()
        ? new Keys(key(match.id()), key(resolver.geneId(name)))
        : new Keys(key(name), "");
  }

  /** The number of a gene, which gets one if it has none yet. For use while tables are joined. */
  int add(String name) {
    Integer known = exact.get(name);
    if (known != null) {
      return known;
    }
    return byKey.computeIfAbsent(
        resolved(name),
        key -> {
          names.add(name);
          return names.size() - 1;
        });
  }

  int[] addAll(List<String> all) {
    return all.stream().mapToInt(this::add).toArray();
  }

  int find(String name) {
    Integer known = exact.get(name);
    return known != null ? known : byKey.getOrDefault(resolved(name), Names.ABSENT);
  }

  String name(int gene) {
    return names.get(gene);
  }

  int size() {
    return names.size();
  }
}
