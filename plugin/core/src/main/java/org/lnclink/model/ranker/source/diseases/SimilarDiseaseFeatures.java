package org.lnclink.model.ranker.source.diseases;

import static org.lnclink.model.ranker.feature.FeatureGroup.ratio;

import java.util.List;
import org.lnclink.math.linalg.Sums;
import org.lnclink.model.Nearest;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.Ease;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.Graph;
import org.lnclink.model.ranker.feature.Moments;

/**
 * How like the disease the lncRNA's diseases are, and what the links say of its neighbours.
 *
 * <p>With S[k] the similarity of k to the disease, a share is √(Σ Sᵖ over the lncRNA's diseases / Σ
 * Sᵖ over all with links). Neighbours are the ten nearest with links, weighted by S³. A disease is
 * the more typical, the greater its mean similarity to all.
 */
final class SimilarDiseaseFeatures implements FeatureGroup {
  private static final int NEIGHBOURS = 10;

  private final Graph graph;
  private final Diseases diseases;
  private final Ease ease;
  private final float[] logDegrees;

  /** Each disease's share of the lncRNAs, where one with r links counts 1 / r. */
  private final float[] shares;

  SimilarDiseaseFeatures(Graph graph, Diseases diseases, Ease ease, float[] weightedDegrees) {
    this.graph = graph;
    this.diseases = diseases;
    this.ease = ease;
    float total = 0;
    for (float degree : weightedDegrees) {
      total += degree;
    }
    shares = new float[weightedDegrees.length];
    logDegrees = new float[shares.length];
    for (int k = 0; k < shares.length; k++) {
      shares[k] = ratio(weightedDegrees[k], total);
      logDegrees[k] = (float) Math.log(1 + graph.degrees[k]);
    }
  }

  @Override
  public String title() {
    return "disease similarity";
  }

  @Override
  public List<String> names() {
    return List.of(
        "greatest similarity",
        "mean similarity",
        "squared similarities",
        "mean similarity against other lncRNAs",
        "share of similarity",
        "share of cubed similarity",
        "share of similarity to the eighth",
        "greatest similarity to a rarer disease",
        "greatest similarity to a commoner disease",
        "greatest similarity to a more typical disease",
        "greatest similarity to a less typical disease",
        "gap to the nearest disease",
        "disease's mean similarity",
        "disease's greatest similarity",
        "degree of similar diseases",
        "degree of the nearest disease",
        "EASE of similar diseases",
        "confidence in similar diseases",
        "greatest similarity times confidence");
  }

  @Override
  public Column column(Disease disease) {
    return new Neighbourhood(disease);
  }

  private final class Neighbourhood implements Column {
    private final Disease disease;
    private final int degree;

    /** Over the diseases that have links. */
    private final Moments all = new Moments();

    private float allEighths;
    private float expected;
    private float neighbourDegree;
    private float nearestDegree;
    private final float[] smoothEase = new float[shares.length];
    private final float[] smoothShared = new float[shares.length];

    Neighbourhood(Disease disease) {
      this.disease = disease;
      degree = graph.of(disease).length;
      float[] linked = new float[shares.length];
      for (int k = 0; k < linked.length; k++) {
        float s = disease.similarity()[k];
        if (s > 0 && graph.degrees[k] > 0) {
          linked[k] = s;
          all.add(s);
          allEighths += eighth(s);
          expected += s * shares[k];
          neighbourDegree += s * s * s * logDegrees[k];
        }
      }
      Nearest nearest = Nearest.none(1);
      nearest.choose(0, linked, NEIGHBOURS);
      Moments top = new Moments();
      for (float s : nearest.weights()[0]) {
        top.add(s);
      }
      for (int k : nearest.nodes()[0]) {
        float weight = ratio(linked[k] * linked[k] * linked[k], top.cubes);
        Sums.add(smoothEase, weight, ease.weights[k]);
        Sums.add(smoothShared, weight, graph.shared[k]);
        nearestDegree = nearestDegree == 0 ? logDegrees[k] : nearestDegree;
      }
    }

    @Override
    public void write(int lncrna, Row row) {
      float[] similarity = disease.similarity();
      float[] shared = graph.row(graph.shared, disease);
      Moments own = new Moments();
      float eighths = 0;
      float rarer = 0;
      float commoner = 0;
      float moreTypical = 0;
      float lessTypical = 0;
      float smoothed = 0;
      float confidence = 0;
      float joint = 0;
      int[] links = graph.of(lncrna);
      for (int k : links) {
        float s = similarity[k];
        own.add(s);
        eighths += eighth(s);
        if (graph.degrees[k] <= degree) {
          rarer = Math.max(s, rarer);
        } else {
          commoner = Math.max(s, commoner);
        }
        if (diseases.get(k).meanSimilarity() > disease.meanSimilarity()) {
          moreTypical = Math.max(s, moreTypical);
        } else {
          lessTypical = Math.max(s, lessTypical);
        }
        smoothed += smoothEase[k];
        confidence += smoothShared[k] / (graph.degrees[k] + 1);
        joint = Math.max(joint, s * shared[k] / (graph.degrees[k] + 1));
      }
      float mean = ratio(own.sum, links.length);
      row.add(own.greatest).add(mean).log(own.squares).log(ratio(mean, expected));
      row.add(Math.sqrt(ratio(own.sum, all.sum))).add(Math.sqrt(ratio(own.cubes, all.cubes)));
      row.add(Math.sqrt(ratio(eighths, allEighths)));
      row.add(rarer).add(commoner).add(moreTypical).add(lessTypical);
      row.add(all.greatest - own.greatest).add(disease.meanSimilarity()).add(all.greatest);
      row.add(ratio(neighbourDegree, all.cubes)).add(nearestDegree);
      row.log(20 * smoothed).add(ratio(confidence, links.length)).add(joint);
    }
  }

  /** Zero where the power would be too small for single precision to add quickly. */
  private static float eighth(float value) {
    float fourth = value * value * value * value;
    return value < 1e-4f ? 0 : fourth * fourth;
  }
}
