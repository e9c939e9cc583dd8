package org.lnclink.model.ranker.source.links;

import static org.lnclink.model.ranker.feature.FeatureGroup.ratio;

import java.util.List;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.Graph;
import org.lnclink.model.ranker.feature.Moments;

/**
 * Degrees, and how many lncRNAs the disease shares with each of the lncRNA's diseases.
 *
 * <p>For the pair (i, j), each disease k of i has the cosine C[k,j] / √(c[k] c[j]), the confidence
 * C[k,j] / (c[k] + 1) and the reverse confidence C[k,j] / (c[j] + 1), with C and c as in {@link
 * Graph}.
 */
final class DiseaseOverlapFeatures implements FeatureGroup {
  private final Graph graph;
  private final float[] logDegrees;
  private final float[] inverseRoots;

  DiseaseOverlapFeatures(Graph graph) {
    this.graph = graph;
    logDegrees = new float[graph.degrees.length];
    inverseRoots = new float[graph.degrees.length];
    for (int k = 0; k < logDegrees.length; k++) {
      logDegrees[k] = (float) Math.log(1 + graph.degrees[k]);
      inverseRoots[k] = ratio(1, (float) Math.sqrt(graph.degrees[k]));
    }
  }

  @Override
  public String title() {
    return "links, by disease";
  }

  @Override
  public List<String> names() {
    return List.of(
        "lncRNA's degree",
        "disease's degree",
        "three-step paths",
        "mean degree of the lncRNA's diseases",
        "least degree of the lncRNA's diseases",
        "greatest degree of the lncRNA's diseases",
        "mean disease cosine",
        "greatest disease cosine",
        "cubed disease cosines",
        "share of squared disease cosines",
        "mean disease confidence",
        "greatest disease confidence",
        "disease confidences to the fourth",
        "greatest reverse disease confidence");
  }

  @Override
  public Column column(Disease disease) {
    float[] shared = graph.row(graph.shared, disease);
    int degree = graph.of(disease).length;
    float logDegree = (float) Math.log(1 + degree);
    float inverseRoot = ratio(1, (float) Math.sqrt(degree));
    float allSquares = squares(shared, inverseRoot);
    return (lncrna, row) -> {
      int[] diseases = graph.of(lncrna);
      Moments degrees = new Moments();
      Moments cosines = new Moments();
      Moments confidences = new Moments();
      Moments counts = new Moments();
      float least = diseases.length == 0 ? 0 : Float.MAX_VALUE;
      for (int k : diseases) {
        least = Math.min(logDegrees[k], least);
        degrees.add(logDegrees[k]);
        counts.add(shared[k]);
        cosines.add(shared[k] * inverseRoots[k] * inverseRoot);
        confidences.add(shared[k] / (graph.degrees[k] + 1));
      }
      int count = diseases.length;
      row.log(count).add(logDegree).log((int) counts.sum);
      row.add(ratio(degrees.sum, count)).add(least).add(degrees.greatest);
      Moments.write(cosines, confidences, count, allSquares, row);
      row.add(counts.greatest / (degree + 1));
    };
  }

  private float squares(float[] shared, float inverseRoot) {
    float sum = 0;
    for (int k = 0; k < shared.length; k++) {
      float cosine = shared[k] * inverseRoots[k] * inverseRoot;
      sum += cosine * cosine;
    }
    return sum;
  }
}
