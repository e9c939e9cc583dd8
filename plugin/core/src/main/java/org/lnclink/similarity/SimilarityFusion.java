package org.lnclink.similarity;

import java.util.ArrayList;
import java.util.List;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;

/** Makes one similarity of several views of the same side (NAGTLDA, equations 10–11). */
public final class SimilarityFusion {
  private SimilarityFusion() {}

  /** The result has the names of all views. A view has no say about a name that it lacks. */
  public static Similarity fuse(
      List<Similarity> views, FusionSettings settings, Progress progress) {
    if (views.size() < 2) {
      throw new InputException("Similarity Fusion needs at least two similarities.");
    }
    Side side = views.get(0).side();
    double[] weights = settings.weightsOf(views.size());
    Names names = union(views);
    Provenance.Builder provenance = Provenance.of(settings);
    for (Similarity view : views) {
      provenance.read(view.require(side));
      provenance.join(side, names, view.view() + " similarity", view.names());
    }
    int count = names.size();
    Memory.requireMatrices("Fusing similarities", views.size() + 1, count, count);
    List<int[]> positions = views.stream().map(view -> names.positionsIn(view.names())).toList();
    boolean firstNonZero = settings.rule() == FusionSettings.Rule.PAPER;
    float[][] values =
        RowFiller.compute(
            count,
            progress,
            i -> {
              double[] sums = new double[count];
              double[] totals = new double[count];
              for (int v = 0; v < views.size(); v++) {
                int[] position = positions.get(v);
                if (position[i] == Names.ABSENT) {
                  continue;
                }
                float[] row = views.get(v).values()[position[i]];
                for (int j = 0; j < count; j++) {
                  if (position[j] != Names.ABSENT && !(firstNonZero && sums[j] != 0)) {
                    sums[j] += weights[v] * row[position[j]];
                    totals[j] = firstNonZero ? 1 : totals[j] + weights[v];
                  }
                }
              }
              float[] fused = new float[count];
              for (int j = 0; j < count; j++) {
                fused[j] = sums[j] == 0 ? 0 : (float) (sums[j] / totals[j]);
              }
              return fused;
            });
    return new Similarity(side, "fused", names, values, provenance.build());
  }

  private static Names union(List<Similarity> views) {
    Names union = views.get(0).names();
    for (Similarity view : views.subList(1, views.size())) {
      List<String> added = view.names().missingFrom(union);
      if (added.size() == view.names().size() && view.side() == views.get(0).side()) {
        throw InputException.of(
            "Similarity Fusion: the %s and %s similarities have no name in common. Use the same"
                + " names in both.",
            views.get(0).view(), view.view());
      }
      List<String> names = new ArrayList<>(union.list());
      names.addAll(added);
      union = Names.of(names);
    }
    return union;
  }
}
