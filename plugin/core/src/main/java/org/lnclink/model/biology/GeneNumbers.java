package org.lnclink.model.biology;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
  private final Map<String, Integer> byKey = new HashMap<>();
  private final List<String> names = new ArrayList<>();

  GeneNumbers(List<Entry> catalogue, Resolver resolver) {
    this.resolver = resolver;
    for (Entry gene : catalogue) {
      byKey.putIfAbsent(key(gene.name()), names.size());
      byKey.putIfAbsent(key(gene.ensemblId()), names.size());
      names.add(gene.name());
    }
    byKey.remove("");
  }

  private static String key(String name) {
    String key = Names.key(name);
    Matcher micro = MICRO_RNA.matcher(key);
    return micro.matches() ? micro.group(1) + "-" + micro.group(2) : key;
  }

  private String resolved(String given) {
    String name = given.startsWith("ENS") ? VERSION.matcher(given).replaceFirst("") : given;
    Match match = resolver.match(Side.LNCRNA, name);
    if (!match.found()) {
      return key(name);
    }
    String key = key(match.id());
    String id = key(resolver.geneId(name));
    return byKey.containsKey(key) || !byKey.containsKey(id) ? key : id;
  }

  /** The number of a gene, which gets one if it has none yet. For use while tables are joined. */
  int add(String name) {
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
    return byKey.getOrDefault(resolved(name), Names.ABSENT);
  }

  String name(int gene) {
    return names.get(gene);
  }

  int size() {
    return names.size();
  }
}
