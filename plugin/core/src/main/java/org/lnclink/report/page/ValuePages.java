package org.lnclink.report.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Paper;
import org.lnclink.data.RnaType;
import org.lnclink.data.Rows;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Biology;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;
import org.lnclink.report.page.PageTable.Cell;
import org.lnclink.report.plot.Plot;
import org.lnclink.report.plot.Plots;
import org.lnclink.runtime.Words;

/** A page for any value: what it holds, any plots of it, and where it came from. */
public final class ValuePages {
  private static final int LISTED = 10;

  /** What a kind of value adds to its page. */
  private record Contents(
      List<Tile> tiles, List<Plot> plots, String listsTitle, List<PageTable> lists) {
    Contents(List<Tile> tiles) {
      this(tiles, List.of(), "", List.of());
    }
  }

  private ValuePages() {}

  /** A page for a stage whose output is a table. */
  public static String provenance(String title, Provenance provenance, Plot... plots) {
    return page(title, provenance, new Contents(List.of()), plots);
  }

  public static String of(Value value, Plot... plots) {
    Contents contents;
    if (value instanceof Network network) {
      contents = describe(network);
    } else if (value instanceof Biology biology) {
      contents = new Contents(tiles(biology), List.of(), "Tables", BiologyLists.of(biology));
    } else if (value instanceof Ontology ontology) {
      contents = describe(ontology);

    } else if (value instanceof Similarity similarity) {
      contents = describe(similarity);
    } else {
      contents = new Contents(tiles(value));
    }
    return page(value.provenance().last().stage(), value.provenance(), contents, plots);
  }

  /** A tuned model, with the table of the values that were tried for it. */
  public static String tuned(Value model, Table tried) {
    PageTable values =
        PageTable.of(
            List.of("Values", "Figure", "Mean of the inner folds", "Chosen"),
            Rows.of(tried).list().stream()
                .map(
                    row ->
                        List.of(
                            Cell.of(row.text("settings")),
                            Cell.of(row.text("metric")),
                            Cell.number("%.4f", row.number("mean")),
                            Cell.of(row.text("chosen"))))
                .toList());
    return page(
        "Tuned Learner",
        model.provenance(),
        new Contents(tiles(model), List.of(), "Values tried", List.of(values)));
  }

  private static String page(String title, Provenance provenance, Contents contents, Plot... more) {
    List<Plot> plots = Stream.concat(contents.plots().stream(), Stream.of(more)).toList();
    return Templates.render(
        "value.html",
        Map.of(
            "title", title,
            "origins", Origins.of(provenance),
            "tiles", contents.tiles(),
            "figures", Figure.of(plots),
            "manyFigures", plots.size() > 1,
            "listsTitle", contents.listsTitle(),
            "lists", contents.lists(),
            "found", PageTable.pairs("Found", provenance.last().facts())));
  }

  private static List<Tile> tiles(Value value) {
    List<Tile> tiles = new ArrayList<>(ValueSizes.of(value));
    if (value instanceof Similarity || value instanceof Embedding) {
      Provenance made = value.provenance();
      String none = made.unchecked().isEmpty() ? "no" : "not known";
      tiles.add(new Tile("Has seen links", made.seen().isEmpty() ? none : "yes"));
    }
    return tiles;
  }

  private static double filled(Similarity similarity) {
    float[][] values = similarity.values();
    long filled = 0;
    for (int a = 0; a < values.length; a++) {
      for (int b = 0; b < a; b++) {
        filled += values[a][b] > 0 ? 1 : 0;
      }
    }
    return filled / Math.max(1, values.length * (values.length - 1.0) / 2);
  }

  private static Contents describe(Similarity similarity) {
    List<Tile> tiles = tiles(similarity);
    tiles.add(new Tile("Pairs with any similarity", Words.percent(filled(similarity))));
    float[][] values = similarity.values();
    int[] nearest = new int[values.length];
    for (int a = 0; a < values.length; a++) {
      for (int b = 0; b < a; b++) {
        nearest[a] = values[a][b] > values[a][nearest[a]] ? b : nearest[a];
      }
    }
    Names names = similarity.names();
    PageTable closest =
        PageTable.of(
            List.of("One", "Other", "Similarity"),
            IntStream.range(1, values.length)
                .boxed()
                .sorted(Comparator.comparingDouble(a -> -values[a][nearest[a]]))
                .limit(LISTED)
                .map(
                    a ->
                        List.of(
                            Cell.of(names.get(a)),
                            Cell.of(names.get(nearest[a])),
                            Cell.number("%.3f", values[a][nearest[a]])))
                .toList());
    return new Contents(tiles, List.of(), "Close pairs", List.of(closest));
  }

  private static Contents describe(Network network) {
    List<Tile> tiles = tiles(network);
    double pairs = Math.max(1, (double) network.lncrnas().size() * network.diseases().size());
    tiles.add(new Tile("Density", Words.format("%.2f%%", 100 * network.cells().size() / pairs)));
    long matched = network.termIds().stream().filter(id -> !id.isEmpty()).count();
    if (matched > 0) {
      tiles.add(new Tile("Diseases with an ontology id", matched));
    }

    Map<Integer, Long> years =
        tally(
            IntStream.range(0, network.cells().size())
                .flatMap(
                    link ->
                        network.papers(link).stream()
                            .filter(Paper::hasYear)
                            .mapToInt(Paper::year)
                            .min()
                            .stream()));
    List<Plot> plots = new ArrayList<>(List.of(Plots.concentration(network)));
    if (!years.isEmpty()) {
      plots.add(
          Plots.counts(
              "Links by year", "The year of each link's first paper", "Year", "Links", years));
    }
    List<PageTable> lists = new ArrayList<>();
    for (Side side : Side.values()) {
      int[][] neighbours = network.cells().neighbours(side);
      lists.add(
          PageTable.of(
              List.of(side == Side.DISEASE ? "Disease" : RnaType.of(network).noun(), "Links"),
              IntStream.range(0, neighbours.length)
                  .boxed()
                  .sorted(Comparator.comparingInt(node -> -neighbours[node].length))
                  .limit(LISTED)
                  .map(
                      node ->
                          List.of(
                              Cell.of(network.names(side).get(node)),
                              Cell.number("%,d", neighbours[node].length)))
                  .toList()));
    }
    return new Contents(tiles, plots, "Most linked", lists);
  }

  private static Map<Integer, Long> tally(IntStream values) {
    return values
        .boxed()
        .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()));
  }

  private static Contents describe(Ontology ontology) {
    int[] below = new int[ontology.size()];
    int[] depths = new int[ontology.size()];
    for (int t = 0; t < ontology.size(); t++) {
      Map<Integer, Integer> ancestry = ontology.ancestry(t);
      ancestry.keySet().forEach(ancestor -> below[ancestor]++);
      depths[t] = Collections.max(ancestry.values());
    }
    List<Ontology.Term> terms =
        IntStream.range(0, ontology.size()).mapToObj(ontology::term).toList();
    List<Tile> tiles =
        List.of(
            ValueSizes.of(ontology).get(0),
            new Tile("Roots", terms.stream().filter(term -> term.parents().length == 0).count()),
            new Tile(
                "With several parents",
                terms.stream().filter(term -> term.parents().length > 1).count()),
            new Tile(
                "Exact synonyms", terms.stream().mapToLong(term -> term.synonyms().size()).sum()));
    Plot byDepth =
        Plots.counts(
            "Terms by depth",
            "Steps up to a term's furthest ancestor",
            "Depth",
            "Terms",
            tally(Arrays.stream(depths)));
    PageTable broadest =
        PageTable.of(
            List.of("Id", "Label", "Terms below it"),
            IntStream.range(0, terms.size())
                .boxed()
                .sorted(Comparator.comparingInt(t -> -below[t]))
                .limit(LISTED)
                .map(
                    t ->
                        List.of(
                            Cell.of(terms.get(t).id()),
                            Cell.of(terms.get(t).label()),
                            Cell.number("%,d", below[t] - 1)))
                .toList());
    return new Contents(tiles, List.of(byDepth), "Broadest terms", List.of(broadest));
  }
}
