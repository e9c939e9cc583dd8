package org.lnclink.predict.reason;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Network;
import org.lnclink.data.biology.Locus;
import org.lnclink.data.biology.Profiles;
import org.lnclink.elements.Names;
import org.lnclink.model.biology.BiologyIndex;
import org.lnclink.model.biology.GeneLoci;
import org.lnclink.model.biology.GenePartners;
import org.lnclink.model.biology.Tied;
import org.lnclink.runtime.Words;

/** Puts into words what the tables of biology say about any gene and one disease. */
final class BiologyReasons {
  private static final int COLUMNS_SHOWN = 3;
  private static final int TISSUES_SHOWN = 2;
  private static final int PARTNERS_SHOWN = 3;

  /**
   * @param shared how many of the disease's known lncRNAs have this partner too
   * @param surprise shared × ln(shared / expected), so that everyone's partner counts for little
   */
  private record Partner(String name, boolean ofDisease, int shared, double surprise) {}

  private final BiologyIndex biology;
  private final BitSet diseaseGenes;
  private final List<Tied> tied;
  private final int[] known;

  /** For each table of partners, how many of the known lncRNAs have each partner. */
  private final List<Map<Integer, Integer>> shared = new ArrayList<>();

  BiologyReasons(BiologyIndex biology, Network network, int disease) {
    this.biology = biology;
    String name = network.diseases().get(disease);
    diseaseGenes = biology.genesOf(name);
    tied = biology.profiles().stream().map(table -> table.columns(name)).toList();
    known =
        Arrays.stream(network.cells().inColumn(disease))
            .map(lncrna -> biology.gene(network.lncrnas().get(lncrna)))
            .distinct()
            .toArray();
    for (GenePartners table : biology.partners()) {
      Map<Integer, Integer> counts = new HashMap<>();
      Arrays.stream(known)
          .flatMap(gene -> Arrays.stream(table.of(gene)))
          .forEach(partner -> counts.merge(partner, 1, Integer::sum));
      shared.add(counts);
    }
  }

  /** The gene's changes in the columns that are tied to the disease, the largest first. */
  String change(int gene) {
    return eachTable(
        gene,
        true,
        (t, row) -> {
          String values = tiedValues(t, row, BiologyReasons::signed);
          return values.isEmpty()
              ? ""
              : values + " (" + table(t).title() + relation(tied.get(t).closeness()) + ")";
        });
  }

  /** The gene's expression in the disease's own tissue, and where it is highest. */
  String tissue(int gene) {
    return eachTable(
        gene,
        false,
        (t, row) -> {
          String highest =
              largest(
                      IntStream.range(0, row.length)
                          .filter(c -> row.length > 1 && row[c] > 0 && Float.isFinite(row[c])),
                      c -> row[c],
                      TISSUES_SHOWN)
                  .map(c -> table(t).conditions().get(c).header() + " " + rounded(row[c]))
                  .collect(Collectors.joining(" and "));
          String values =
              Stream.of(
                      tiedValues(t, row, BiologyReasons::rounded),
                      highest.isEmpty() ? "" : "highest in " + highest)
                  .filter(part -> !part.isEmpty())
                  .collect(Collectors.joining(", "));
          return values.isEmpty() ? "" : values + " (" + table(t).title() + ")";
        });
  }

  private Profiles table(int number) {
    return biology.profiles().get(number).table();
  }

  /** Joins what is said of the gene's row in each table of changes, or in each of amounts. */
  private String eachTable(int gene, boolean changes, BiFunction<Integer, float[], String> words) {
    StringJoiner text = new StringJoiner("; ");
    for (int t = 0; t < tied.size(); t++) {
      float[] row = biology.profiles().get(t).row(gene);
      String said =
          row == null || (table(t).measure() == Profiles.Measure.CHANGE) != changes
              ? ""
              : words.apply(t, row);
      if (!said.isEmpty()) {
        text.add(said);
      }
    }
    return text.toString();
  }

  private String tiedValues(int t, float[] row, Function<Float, String> words) {
    return largest(
            Arrays.stream(tied.get(t).columns()).filter(c -> Float.isFinite(row[c])),
            c -> Math.abs(row[c]),
            COLUMNS_SHOWN)
        .map(c -> words.apply(row[c]) + " in " + table(t).conditions().get(c).header())
        .collect(Collectors.joining(", "));
  }

  private static String signed(float change) {
    return change == 0 ? "no change" : (change > 0 ? "up " : "down ") + rounded(Math.abs(change));
  }

  private static String rounded(float value) {
    return new BigDecimal(Float.toString(value))
        .round(new MathContext(3))
        .stripTrailingZeros()
        .toPlainString();
  }

  private static String relation(Tied.Closeness closeness) {
    return switch (closeness) {
      case SAME -> "";
      case SUBTYPE -> ", a broader disease";
      case BROADER -> ", a subtype";
      case RELATIVE -> ", a related disease";
    };
  }

  private static Stream<Integer> largest(
      IntStream columns, ToDoubleFunction<Integer> size, int most) {
    return columns.boxed().sorted(Comparator.comparingDouble(size).reversed()).limit(most);
  }

  /** The nearest coding gene, and any other near one that is a gene of the disease. */
  String neighbour(int gene) {
    GeneLoci loci = biology.loci();
    return IntStream.concat(
            IntStream.of(loci.nearest(gene)).filter(other -> other != Names.ABSENT),
            Arrays.stream(loci.near(gene)).filter(diseaseGenes::get))
        .distinct()
        .mapToObj(
            other ->
                Words.format(
                    "%s (%s%s)",
                    biology.name(other),
                    placed(loci.locus(gene), loci.locus(other)),
                    diseaseGenes.get(other) ? ", a gene of this disease" : ""))
        .collect(Collectors.joining("; "));
  }

  /** On one strand, the reads of an overlapping gene can pass for the lncRNA's. */
  private static String placed(Locus own, Locus other) {
    int bases = own.gapTo(other);
    if (bases > 0) {
      return bases < 1000 ? bases + " bases away" : Math.round(bases / 1000.0) + " kb away";
    }
    return switch (own.strand() * other.strand()) {
      case 1 -> "overlapping on the same strand";
      case -1 -> "overlapping antisense";
      default -> "overlapping";
    };
  }

  /**
   * Partners that are genes of the disease, and then those that its known lncRNAs share more often
   * than others do.
   */
  String partners(int gene) {
    List<Partner> found = new ArrayList<>();
    for (int t = 0; t < shared.size(); t++) {
      GenePartners table = biology.partners().get(t);
      double knownShare =
          (double) Arrays.stream(known).filter(other -> table.of(other).length > 0).count()
              / table.table().genes().size();
      for (int partner : table.of(gene)) {
        int count = shared.get(t).getOrDefault(partner, 0);
        double surprise =
            count == 0 ? 0 : count * StrictMath.log(count / (knownShare * table.holders(partner)));
        boolean ofDisease = diseaseGenes.get(table.gene(partner));
        if (ofDisease || surprise > 0) {
          found.add(new Partner(table.name(partner), ofDisease, count, surprise));
        }
      }
    }
    Set<String> named = new HashSet<>();
    // The miRNAs of one family have the same targets, and would otherwise take every place.
    Map<List<Object>, List<Partner>> alike =
        found.stream()
            .sorted(
                Comparator.comparing(Partner::ofDisease)
                    .thenComparingDouble(Partner::surprise)
                    .reversed()
                    .thenComparing(Partner::name))
            .filter(partner -> named.add(partner.name()))
            .collect(
                Collectors.groupingBy(
                    partner ->
                        partner.ofDisease()
                            ? List.<Object>of(partner.name())
                            : List.<Object>of(partner.shared(), partner.surprise()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    return alike.values().stream()
        .limit(PARTNERS_SHOWN)
        .map(BiologyReasons::describe)
        .collect(Collectors.joining("; "));
  }

  private static String describe(List<Partner> alike) {
    Partner partner = alike.get(0);
    String more = alike.size() > 1 ? " and " + (alike.size() - 1) + " more" : "";
    StringJoiner why = new StringJoiner(", ", partner.name() + more + " (", ")");
    if (partner.ofDisease()) {
      why.add("a gene of this disease");
    }
    if (partner.shared() > 0) {
      why.add("shared with " + partner.shared() + " known");
    }
    return why.toString();
  }
}
