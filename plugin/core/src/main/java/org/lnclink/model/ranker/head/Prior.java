package org.lnclink.model.ranker.head;

import java.util.function.IntToDoubleFunction;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.Features;
import org.lnclink.model.ranker.feature.Graph;
import org.lnclink.model.ranker.source.papers.PaperFeatures;

/**
 * The log odds of a link before any learning, as a term for each name. Unknown pairs are drawn in
 * proportion to these odds, so most examples lie where ranks are decided, and a head learns only
 * what to add.
 */
public final class Prior {
  /** For each side, a term for each name, and last the term of a name without links. */
  private final float[][] terms = new float[Side.values().length][];

  /** The prior of a head's pairs. */
  public static Prior of(Task task, Features features) {
    Cells links = features.graph().links;
    return features
        .group(PaperFeatures.class)
        .filter(papers -> task == Task.LATER)
        .map(papers -> byRecentPapers(links, papers))
        .orElseGet(() -> byDegree(links));
  }

  /** What degrees alone say, on the heads' scale: log((r + 0.1)(c + 0.1) / 10L), with L links. */
  public static float popularity(Graph graph, int lncrna, Disease disease) {
    double product = (graph.of(lncrna).length + 0.1) * (graph.of(disease).length + 0.1);
    return (float) Math.log(product / Round.PARTS / graph.links.size());
  }

  /** From the number of links. */
  private static Prior byDegree(Cells links) {
    return new Prior(links, 0.5, i -> links.inRow(i).length, j -> links.inColumn(j).length);
  }

  /** From recent papers, which foretell later links better than degrees do. */
  private static Prior byRecentPapers(Cells links, PaperFeatures papers) {
    return new Prior(
        links, 1, i -> 2 * papers.recent(Side.LNCRNA, i), j -> 2 * papers.recent(Side.DISEASE, j));
  }

  private Prior(Cells links, double power, IntToDoubleFunction... activities) {
    for (Side side : Side.values()) {
      int size = links.neighbours(side).length;
      float[] own = new float[size + 1];
      for (int node = 0; node <= size; node++) {
        double activity = node < size ? activities[side.ordinal()].applyAsDouble(node) : 0;
        own[node] = (float) (power * Math.log(activity + 0.5));
      }
      terms[side.ordinal()] = own;
    }
  }

  /** The term of a row or column, or of a name that the network lacks. */
  public float of(Side side, int node) {
    float[] own = terms[side.ordinal()];
    return own[node < 0 || node >= own.length ? own.length - 1 : node];
  }
}
