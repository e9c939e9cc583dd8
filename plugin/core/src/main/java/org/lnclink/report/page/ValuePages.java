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
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Paper;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;
import org.lnclink.report.page.Html.Cell;
import org.lnclink.report.plot.Plot;
import org.lnclink.report.plot.Plots;
import org.lnclink.report.plot.Style;
import org.lnclink.runtime.Words;
import org.lnclink.split.Fold;

/** A page for any value: what it holds, any plots of it, and where it came from. */
public final class ValuePages {
  private static final int LISTED = 10;

  private ValuePages() {}

  public static String network(Network network) {
    return of(network);
  }

  public static String ontology(Ontology ontology) {
    return of(ontology);
  }

  /** A page for a stage whose output is a table. */
  public static String provenance(String title, Provenance provenance, Plot... plots) {
    return finish(start(title, provenance), provenance, plots);
  }

  public static String of(Value value, Plot... plots) {
    Html html = start(value.provenance().last().stage(), value.provenance());
    if (value instanceof Network network) {
      describe(html, network);
    } else if (value instanceof Ontology ontology) {
      describe(html, ontology);
    } else {
      html.tiles(tiles(value));
    }
    return finish(html, value.provenance(), plots);
  }

  private static Html start(String title, Provenance provenance) {
    Html html = new Html(title);
    Origins.notices(html, provenance);
    return html;
  }

  private static String finish(Html html, Provenance provenance, Plot... plots) {
    html.figures(List.of(plots));
    if (!provenance.last().facts().isEmpty()) {
      html.heading("What this stage found");
      Origins.pairs(html, "Found", provenance.last().facts());
    }
    Origins.section(html, provenance);
    return html.page();
  }

  private static List<Cell> tiles(Value value) {
    List<Cell> tiles = new ArrayList<>();
    if (value instanceof Similarity similarity) {
      tiles.add(Html.tile(similarity.side().noun() + "s", similarity.names().size()));
      tiles.add(Html.tile("Pairs with any similarity", Words.percent(filled(similarity))));
    } else if (value instanceof Embedding embedding) {
      embedding
          .sides()
          .forEach(
              (side, vectors) ->
                  tiles.add(
                      Html.tile(
                          side.noun() + "s × features",
                          Words.format("%,d × %,d", vectors.names().size(), vectors.width()))));
    } else if (value instanceof Model model) {
      tiles.addAll(sizes(model.network()));
    } else if (value instanceof Fold fold) {
      tiles.add(Html.tile("Fold", fold.name()));
      tiles.add(Html.tile("Training links", fold.training().cells().size()));
      tiles.add(Html.tile("Hidden links", fold.hidden().size()));
      tiles.add(Html.tile("Unknown pairs against them", fold.negativeCount()));
    }
    if (value instanceof Similarity || value instanceof Embedding) {
      Provenance made = value.provenance();
      String none = made.unchecked().isEmpty() ? "no" : "not known";
      tiles.add(Html.tile("Has seen links", made.seen().isEmpty() ? none : "yes"));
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

  private static List<Cell> sizes(Network network) {
    return List.of(
        Html.tile("lncRNAs", network.lncrnas().size()),
        Html.tile("Diseases", network.diseases().size()),
        Html.tile("Known links", network.cells().size()));
  }

  private static void describe(Html html, Network network) {
    List<Cell> tiles = new ArrayList<>(sizes(network));
    double pairs = Math.max(1, (double) network.lncrnas().size() * network.diseases().size());
    tiles.add(Html.tile("Density", Words.format("%.2f%%", 100 * network.cells().size() / pairs)));
    long matched = network.termIds().stream().filter(id -> !id.isEmpty()).count();
    if (matched > 0) {
      tiles.add(Html.tile("Diseases with an ontology id", matched));
    }
    html.tiles(tiles);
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
    List<Plot> plots = new ArrayList<>(List.of(concentration(network)));
    if (!years.isEmpty()) {
      plots.add(
          Plots.counts(
              "Links by year", "The year of each link's first paper", "Year", "Links", years));
    }
    html.figures(plots).heading("Most linked");
    html.markup("<div class=\"figures\">\n");
    for (Side side : Side.values()) {
      int[][] neighbours = network.cells().neighbours(side);
      html.table(
          List.of(side == Side.DISEASE ? "Disease" : "lncRNA", "Links"),
          IntStream.range(0, neighbours.length)
              .boxed()
              .sorted(Comparator.comparingInt(node -> -neighbours[node].length))
              .limit(LISTED)
              .map(
                  node ->
                      List.of(
                          Cell.of(network.names(side).get(node)),
                          Cell.number("%,d", neighbours[node].length)))
              .toList());
    }
    html.markup("</div>\n");
  }

  private static Map<Integer, Long> tally(IntStream values) {
    return values
        .boxed()
        .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()));
  }

  /** The share of all links that the most linked names hold. */
  private static Plot concentration(Network network) {
    return new Plot(
        "How unevenly links are spread",
        "The steeper the start, the more a ranking can gain from popularity alone",
        400,
        () -> {
          XYSeriesCollection data = new XYSeriesCollection();
          XYLineAndShapeRenderer renderer = Style.lines();
          for (Side side : Side.values()) {
            int[] degrees =
                Arrays.stream(network.cells().neighbours(side))
                    .mapToInt(n -> n.length)
                    .sorted()
                    .toArray();
            XYSeries series = new XYSeries(side.noun() + "s", false);
            series.add(0, 0);
            double held = 0;
            for (int k = 1; k <= degrees.length; k++) {
              held += degrees[degrees.length - k];
              series.add(
                  100.0 * k / degrees.length, 100 * held / Math.max(1, network.cells().size()));
            }
            data.addSeries(series);
            renderer.setSeriesPaint(side.ordinal(), Style.colour(side.ordinal()));
            renderer.setSeriesStroke(side.ordinal(), Style.stroke(side.ordinal()));
          }
          return Style.chart(
              Style.xy(
                  data,
                  Style.axis("Names, most linked first (%)"),
                  Style.axis("Links (%)"),
                  renderer),
              true);
        });
  }

  private static void describe(Html html, Ontology ontology) {
    int[] below = new int[ontology.size()];
    int[] depths = new int[ontology.size()];
    for (int t = 0; t < ontology.size(); t++) {
      Map<Integer, Integer> ancestry = ontology.ancestry(t);
      ancestry.keySet().forEach(ancestor -> below[ancestor]++);
      depths[t] = Collections.max(ancestry.values());
    }
    List<Ontology.Term> terms =
        IntStream.range(0, ontology.size()).mapToObj(ontology::term).toList();
    html.tiles(
        List.of(
            Html.tile("Terms", terms.size()),
            Html.tile("Roots", terms.stream().filter(term -> term.parents().length == 0).count()),
            Html.tile(
                "With several parents",
                terms.stream().filter(term -> term.parents().length > 1).count()),
            Html.tile(
                "Exact synonyms", terms.stream().mapToLong(term -> term.synonyms().size()).sum())));
    html.figures(
        List.of(
            Plots.counts(
                "Terms by depth",
                "Steps up to a term's furthest ancestor",
                "Depth",
                "Terms",
                tally(Arrays.stream(depths)))));
    html.heading("Broadest terms")
        .table(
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
  }
}
