package org.lnclink.model.ranker;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.lnclink.elements.Side;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.Features;
import org.lnclink.model.ranker.feature.Graph;
import org.lnclink.model.ranker.head.Head;
import org.lnclink.model.ranker.head.HeadLogits;
import org.lnclink.model.ranker.head.Prior;
import org.lnclink.model.ranker.head.Task;

/** Scores the pairs of one disease, a block of lncRNAs at a time, on one thread. */
final class DiseaseScorer {
  private final Graph graph;
  private final Map<Task, Prior> priors;
  private final Map<Task, Head> heads;
  private final Routing routing;
  private final Disease disease;
  private final Features.Column column;
  private final Matrix rows;
  private final Matrix reference;
  private final Map<Task, HeadLogits> logits = new EnumMap<>(Task.class);
  private final float[] weights;

  DiseaseScorer(
      Features features,
      Map<Task, Prior> priors,
      Map<Task, Head> heads,
      Routing routing,
      Disease disease,
      int capacity) {
    graph = features.graph();
    this.priors = priors;
    this.heads = heads;
    this.routing = routing;
    this.disease = disease;
    column = features.column(disease);
    rows = new Matrix(capacity, features.width());
    reference = new Matrix(1, features.width());
    column.write(new int[] {graph.links.rowOf(0)}, reference, 0);
    weights = new float[capacity];
  }

  /** Adds each member's scores of these lncRNAs to its sums, from a place on. */
  void add(int[] lncrnas, float[][] sums, int at) {
    column.write(lncrnas, rows, 0);
    float[] taken = new float[lncrnas.length];
    heads.forEach(
        (task, head) -> {
          if (weigh(task, lncrnas, taken)) {
            add(task, head, lncrnas, sums, at);
          }
        });
    for (int p = 0; p < taken.length; p++) {
      if (taken[p] < 1) {
        float rest = (1 - taken[p]) * Prior.popularity(graph, lncrnas[p], disease);
        for (float[] member : sums) {
          member[at + p] += rest;
        }
      }
    }
  }

  private void add(Task task, Head head, int[] lncrnas, float[][] sums, int at) {
    float[][] members =
        logits
            .computeIfAbsent(task, key -> new HeadLogits(head, reference, weights.length))
            .of(rows, lncrnas.length);
    Prior prior = Objects.requireNonNull(priors.get(task));
    float shift = head.offset() + prior.of(Side.DISEASE, disease.column());
    for (int p = 0; p < lncrnas.length; p++) {
      float own = shift + prior.of(Side.LNCRNA, lncrnas[p]);
      for (int m = 0; m < sums.length; m++) {
        sums[m][at + p] += weights[p] * (members[m][p] + own);
      }
    }
  }

  /** Sets a head's share in each pair, and returns whether it has any. */
  private boolean weigh(Task task, int[] lncrnas, float[] taken) {
    Set<Task> ready = heads.keySet();
    boolean needed = false;
    for (int p = 0; p < lncrnas.length; p++) {
      weights[p] = routing.share(task, ready, graph, lncrnas[p], disease);
      taken[p] += weights[p];
      needed |= weights[p] > 0;
    }
    return needed;
  }
}
