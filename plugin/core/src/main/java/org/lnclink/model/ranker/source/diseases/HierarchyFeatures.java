package org.lnclink.model.ranker.source.diseases;

import static org.lnclink.model.ranker.feature.FeatureGroup.ratio;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.lnclink.elements.Cells;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.Disease.Relatives;
import org.lnclink.model.ranker.feature.Ease;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.Graph;

/** Which of the disease's relatives in the ontology the lncRNA is linked to. */
final class HierarchyFeatures implements FeatureGroup {
  private static final float PENALTY = 30;

  private static final int ANCESTOR = 1;
  private static final int PARENT = 2;
  private static final int DESCENDANT = 4;
  private static final int SIBLING = 8;

  private final Graph graph;

  /** For each lncRNA and each of its links, whether it is linked to a descendant too. */
  private final boolean[][] explained;

  /** The links, and those that follow from them by going up the hierarchy. */
  private final Cells closed;

  private final Ease ease;

  HierarchyFeatures(Graph graph, Diseases diseases) {
    this.graph = graph;
    Cells links = graph.links;
    Cells.Builder closure = Cells.builder(links.rows(), links.columns());
    explained = new boolean[links.rows()][];
    BitSet implied = new BitSet();
    for (int i = 0; i < links.rows(); i++) {
      int[] own = links.inRow(i);
      implied.clear();
      for (int k : own) {
        for (int ancestor : diseases.get(k).relatives().ancestors()) {
          implied.set(ancestor);
        }
      }
      explained[i] = new boolean[own.length];
      for (int at = 0; at < own.length; at++) {
        explained[i][at] = implied.get(own[at]);
        implied.set(own[at]);
      }
      for (int k = implied.nextSetBit(0); k >= 0; k = implied.nextSetBit(k + 1)) {
        closure.add(i, k);
      }
    }
    closed = closure.build();
    ease = Ease.of(graph.over(closed), PENALTY);
  }

  @Override
  public String title() {
    return "hierarchy";
  }

  @Override
  public List<String> names() {
    return List.of(
        "linked descendants",
        "share of ancestors linked",
        "share of parents linked",
        "ancestors not linked",
        "unexplained ancestors",
        "unexplained parents",
        "linked siblings",
        "ancestors neither linked nor implied",
        "disease's ancestors",
        "disease's descendants",
        "disease's siblings",
        "lncRNA's degree with ancestors",
        "disease's degree with descendants",
        "EASE with ancestors");
  }

  @Override
  public Column column(Disease disease) {
    Relatives relatives = disease.relatives();
    byte[] kinds = new byte[graph.degrees.length];
    mark(kinds, relatives.ancestors(), ANCESTOR);
    mark(kinds, relatives.parents(), PARENT);
    mark(kinds, relatives.descendants(), DESCENDANT);
    mark(kinds, relatives.siblings(), SIBLING);
    BitSet below = new BitSet();
    Arrays.stream(graph.of(disease)).forEach(below::set);
    for (int k : relatives.descendants()) {
      Arrays.stream(graph.links.inColumn(k)).forEach(below::set);
    }
    int closedDegree = below.cardinality();
    float[] weights = ease.weights(disease);
    int ancestors = relatives.ancestors().length;
    int[] linked = new int[SIBLING + 1];
    int[] unexplained = new int[SIBLING + 1];
    return (lncrna, row) -> {
      int[] links = graph.of(lncrna);
      Arrays.fill(linked, 0);
      Arrays.fill(unexplained, 0);
      for (int at = 0; at < links.length; at++) {
        for (int left = kinds[links[at]]; left != 0; left &= left - 1) {
          linked[Integer.lowestOneBit(left)]++;
          unexplained[Integer.lowestOneBit(left)] += explained[lncrna][at] ? 0 : 1;
        }
      }
      int implied = 0;
      int[] upward = links.length == 0 ? links : closed.inRow(lncrna);
      for (int k : upward) {
        implied += kinds[k] & ANCESTOR;
      }
      row.log(linked[DESCENDANT]).add(ratio(linked[ANCESTOR], ancestors));
      row.add(ratio(linked[PARENT], relatives.parents().length)).log(ancestors - linked[ANCESTOR]);
      row.log(unexplained[ANCESTOR]).log(unexplained[PARENT]).log(linked[SIBLING]);
      row.log(ancestors - implied);
      row.log(ancestors).log(relatives.descendants().length).log(relatives.siblings().length);
      row.log(upward.length).log(closedDegree).log(20 * ease.predict(lncrna, weights));
    };
  }

  private static void mark(byte[] kinds, int[] diseases, int kind) {
    for (int k : diseases) {
      kinds[k] |= (byte) kind;
    }
  }
}
