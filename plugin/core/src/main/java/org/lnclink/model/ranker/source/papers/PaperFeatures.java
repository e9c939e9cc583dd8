package org.lnclink.model.ranker.source.papers;

import static org.lnclink.model.ranker.feature.FeatureGroup.ratio;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.Graph;
import org.lnclink.model.ranker.source.papers.Literature.Report;

/**
 * How much, and how lately, the lncRNA and the disease have been written about.
 *
 * <p>Over a name's papers, focused = Σ weight and recent = Σ weight e^(−age / 0.4), with ages and
 * weights as in {@link Literature.Report}. Recent links = Σ e^(−age of a link's first paper / 0.4).
 */
public final class PaperFeatures implements FeatureGroup {
  private static final List<String> OF_A_NODE =
      List.of(
          "papers",
          "focused papers",
          "recent papers",
          "very recent papers",
          "recent links",
          "papers a link",
          "share of recent papers",
          "age of the first paper",
          "age of the last paper");

  /** The ages at which a paper's weight has fallen by a factor of e. */
  private static final double RECENT = 0.4;

  private static final double VERY_RECENT = 0.12;

  private final Graph graph;
  private final Tally[] lncrnas;
  private final Tally[] diseases;
  private final float[][] ofLncrnas;
  private final float[][] ofDiseases;
  private final float[] nothing = new Tally().features();

  /** For each lncRNA and each of its links, the recent papers. */
  private final float[][] recent;

  PaperFeatures(Graph graph, Report[] reports) {
    this.graph = graph;
    Cells links = graph.links;
    lncrnas = tallies(links.rows());
    diseases = tallies(links.columns());
    recent = new float[links.rows()][];
    int link = 0;
    for (int i = 0; i < recent.length; i++) {
      recent[i] = new float[links.inRow(i).length];
      for (int at = 0; at < recent[i].length; at++, link++) {
        Tally own = Tally.of(reports[link]);
        lncrnas[i].add(own);
        diseases[links.columnOf(link)].add(own);
        recent[i][at] = own.recent;
      }
    }
    ofLncrnas = Arrays.stream(lncrnas).map(Tally::features).toArray(float[][]::new);
    ofDiseases = Arrays.stream(diseases).map(Tally::features).toArray(float[][]::new);
  }

  private static Tally[] tallies(int size) {
    Tally[] tallies = new Tally[size];
    Arrays.setAll(tallies, node -> new Tally());
    return tallies;
  }

  /** The recent papers of a row or column. */
  public float recent(Side side, int node) {
    return (side == Side.LNCRNA ? lncrnas : diseases)[node].recent;
  }

  @Override
  public String title() {
    return "papers";
  }

  @Override
  public List<String> names() {
    List<String> names = new ArrayList<>();
    OF_A_NODE.forEach(name -> names.add("lncRNA's " + name));
    OF_A_NODE.forEach(name -> names.add("disease's " + name));
    names.add("disease confidence by recent papers");
    names.add("similarity by recent papers");
    return names;
  }

  @Override
  public Column column(Disease disease) {
    float[] shared = graph.row(graph.shared, disease);
    float[] own = disease.isNew() ? nothing : ofDiseases[disease.column()];
    return (lncrna, row) -> {
      int[] links = graph.of(lncrna);
      row.addAll(links.length == 0 ? nothing : ofLncrnas[lncrna]);
      row.addAll(own);
      float confidence = 0;
      float similarity = 0;
      for (int at = 0; at < links.length; at++) {
        int k = links[at];
        confidence += recent[lncrna][at] * shared[k] / (graph.degrees[k] + 1);
        similarity += recent[lncrna][at] * disease.similarity()[k] * disease.similarity()[k];
      }
      row.log(10 * confidence).log(10 * similarity);
    };
  }

  /** Sums over the papers of one link, or over the links of one node. */
  private static final class Tally {
    int links;
    int papers;
    float focused;
    float recent;
    float veryRecent;
    float recentLinks;
    float first;
    float last = 1;

    static Tally of(Report report) {
      Tally tally = new Tally();
      tally.links = 1;
      tally.papers = report.ages().length;
      for (int p = 0; p < tally.papers; p++) {
        float age = report.ages()[p];
        float weight = report.weights()[p];
        tally.focused += weight;
        tally.recent += (float) (weight * Math.exp(-age / RECENT));
        tally.veryRecent += (float) (weight * Math.exp(-age / VERY_RECENT));
        tally.first = Math.max(tally.first, age);
        tally.last = Math.min(tally.last, age);
      }
      tally.recentLinks = (float) Math.exp(-tally.first / RECENT);
      return tally;
    }

    void add(Tally link) {
      links += link.links;
      papers += link.papers;
      focused += link.focused;
      recent += link.recent;
      veryRecent += link.veryRecent;
      recentLinks += link.recentLinks;
      first = Math.max(first, link.first);
      last = Math.min(last, link.last);
    }

    float[] features() {
      float[] values = new float[OF_A_NODE.size()];
      Row row = new Row(values, 0);
      row.log(papers).log(focused).log(3 * recent).log(10 * veryRecent).log(3 * recentLinks);
      row.log(ratio(papers, links)).add(ratio(recent, focused)).add(first).add(last);
      return values;
    }
  }
}
