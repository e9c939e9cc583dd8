package org.lnclink.model.ranker.source.links;

import static org.lnclink.model.ranker.feature.FeatureGroup.ratio;

import java.util.List;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.Graph;
import org.lnclink.model.ranker.feature.Moments;

/**
 * How many diseases the lncRNA shares with each of the disease's lncRNAs. A pair costs as much as
 * it has three-step paths, and no lncRNA × lncRNA matrix is made.
 *
 * <p>Cosines and confidences are those of {@link DiseaseOverlapFeatures} on Aᵀ. With r the row
 * sums, a walk is Σ_k Σ_l A[i,k] A[l,k] A[l,j] / (c[k] r[l]), over r[i] or over c[j].
 */
final class LncrnaOverlapFeatures implements FeatureGroup {
  private final Graph graph;

  /** For each lncRNA, the sum of its squared cosines with all others. */
  private final float[] allSquares;

  private final float[] logsOfDegrees;

  LncrnaOverlapFeatures(Graph graph, float[][] weightedGram) {
    this.graph = graph;
    allSquares = new float[graph.links.rows()];
    logsOfDegrees = new float[allSquares.length];
    Row logs = new Row(logsOfDegrees, 0);
    for (int i = 0; i < allSquares.length; i++) {
      logs.log(graph.of(i).length);
      allSquares[i] = ratio(Graph.quadratic(graph.of(i), weightedGram), graph.of(i).length) - 1;
    }
  }

  @Override
  public String title() {
    return "links, by lncRNA";
  }

  @Override
  public List<String> names() {
    return List.of(
        "mean degree of the disease's lncRNAs",
        "least degree of the disease's lncRNAs",
        "greatest degree of the disease's lncRNAs",
        "mean lncRNA cosine",
        "greatest lncRNA cosine",
        "cubed lncRNA cosines",
        "share of squared lncRNA cosines",
        "mean lncRNA confidence",
        "greatest lncRNA confidence",
        "lncRNA confidences to the fourth",
        "greatest reverse lncRNA confidence",
        "three-step walk from the lncRNA",
        "three-step walk from the disease");
  }

  @Override
  public Column column(Disease disease) {
    return new Members(disease);
  }

  /** The lncRNAs of one disease, listed under each of their other diseases. */
  private final class Members implements Column {
    private final int[] lncrnas;
    private final float[] inverseRoots;
    private final float[] inverseDegrees;
    private final float[] confidenceFactors;
    private final Moments logDegrees = new Moments();
    private float least;

    private final int[] start = new int[graph.degrees.length + 1];
    private final int[] listed;
    private final int[] overlaps;
    private final int[] touched;

    Members(Disease disease) {
      lncrnas = graph.of(disease);
      inverseRoots = new float[lncrnas.length];
      inverseDegrees = new float[lncrnas.length];
      confidenceFactors = new float[lncrnas.length];
      overlaps = new int[lncrnas.length];
      touched = new int[lncrnas.length + 1];
      float[] shared = graph.row(graph.shared, disease);
      int total = 0;
      for (int k = 0; k < shared.length; k++) {
        total += (int) shared[k];
        start[k] = total;
      }
      start[shared.length] = total;
      listed = new int[total];
      for (int m = lncrnas.length - 1; m >= 0; m--) {
        int[] diseases = graph.of(lncrnas[m]);
        float logDegree = logsOfDegrees[lncrnas[m]];
        least = least == 0 ? logDegree : Math.min(least, logDegree);
        logDegrees.add(logDegree);
        inverseRoots[m] = (float) (1 / Math.sqrt(diseases.length));
        inverseDegrees[m] = 1f / diseases.length;
        confidenceFactors[m] = 1f / (diseases.length + 1);
        for (int k : diseases) {
          if (k != disease.column()) {
            listed[--start[k]] = m;
          }
        }
      }
    }

    @Override
    public void write(int lncrna, Row row) {
      int[] diseases = graph.of(lncrna);
      int count = 0;
      float walks = 0;
      for (int k : diseases) {
        float onward = 0;
        for (int at = start[k]; at < start[k + 1]; at++) {
          int m = listed[at];
          touched[count] = m;
          count += (overlaps[m]++ - 1) >>> 31;
          onward += inverseDegrees[m];
        }
        walks += onward / graph.degrees[k];
      }
      float inverseRoot = ratio(1, (float) Math.sqrt(diseases.length));
      Moments cosines = new Moments();
      Moments confidences = new Moments();
      int most = 0;
      for (int t = 0; t < count; t++) {
        int m = touched[t];
        if (lncrnas[m] != lncrna) {
          cosines.add(overlaps[m] * inverseRoots[m] * inverseRoot);
          confidences.add(overlaps[m] * confidenceFactors[m]);
          most = Math.max(most, overlaps[m]);
        }
        overlaps[m] = 0;
      }
      row.add(ratio(logDegrees.sum, lncrnas.length)).add(least).add(logDegrees.greatest);
      Moments.write(cosines, confidences, lncrnas.length, count == 0 ? 0 : allSquares[lncrna], row);
      row.add(most / (diseases.length + 1f));
      row.log(100 * ratio(walks, diseases.length)).log(100 * ratio(walks, lncrnas.length));
    }
  }
}
