package org.lnclink.model.ranker.source.diseases;

import static org.lnclink.model.ranker.feature.FeatureGroup.ratio;

import java.util.List;
import org.lnclink.elements.Side;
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
  private final float[] meanSimilarities;
  private final Ease ease;
  private final float[] logDegrees;
  private final int[] withLinks;

  /** Each disease's share of the lncRNAs, where one with r links counts 1 / r. */
  private final float[] shares;

  SimilarDiseaseFeatures(Graph graph, Diseases diseases, Ease ease, float[] weightedDegrees) {
    this.graph = graph;
    this.ease = ease;
    withLinks = graph.links.linked(Side.DISEASE);
    float total = 0;
    for (float degree : weightedDegrees) {
      total += degree;
    }
    shares = new float[weightedDegrees.length];
    logDegrees = new float[shares.length];
    meanSimilarities = new float[shares.length];
    for (int k = 0; k < shares.length; k++) {
      meanSimilarities[k] = diseases.get(k).meanSimilarity();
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
    private final float nearestDegree;
    private final float[] smoothEase;
    private final float[] smoothShared = new float[shares.length];

    Neighbourhood(Disease disease) {
      this.disease = disease;
      degree = graph.of(disease).length;
      float[] linked = survey(disease.similarity());
      Nearest nearest = Nearest.none(1);
      nearest.choose(0, linked, NEIGHBOURS);
      Moments top = new Moments();
      for (float s : nearest.weights()[0]) {
        top.add(s);
      }
      int[] neighbours = nearest.nodes()[0];
      float[] weights = new float[neighbours.length];
      for (int n = 0; n < neighbours.length; n++) {
        float s = linked[neighbours[n]];
        weights[n] = ratio(s * s * s, top.cubes);
        Sums.add(smoothShared, weights[n], graph.shared[neighbours[n]]);
      }
      smoothEase = ease.weights(neighbours, weights);
      nearestDegree = neighbours.length == 0 ? 0 : logDegrees[neighbours[0]];
    }

    /** Sums over the diseases that have links, and returns the similarity to those alone. */
    private float[] survey(float[] similarity) {
      float[] linked = new float[shares.length];
      float eighths = 0;
      float expectation = 0;
      float degrees = 0;
      for (int k : withLinks) {
        float s = Math.max(0, similarity[k]);
        linked[k] = s;
        all.add(s);
        eighths += eighth(s);
        expectation += s * shares[k];
        degrees += s * s * s * logDegrees[k];
      }
      allEighths = eighths;
      expected = expectation;
      neighbourDegree = degrees;
      return linked;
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
      float confidence = 0;
      float joint = 0;
      int[] links = graph.of(lncrna);
      for (int k : links) {
        float s = similarity[k];
        own.add(s);
        eighths += eighth(s);
        float ifCommoner = s * exceeds(graph.degrees[k], degree);
        commoner = Math.max(commoner, ifCommoner);
        rarer = Math.max(rarer, s - ifCommoner);
        float ifMoreTypical = s * exceeds(meanSimilarities[k], disease.meanSimilarity());
        moreTypical = Math.max(moreTypical, ifMoreTypical);
        lessTypical = Math.max(lessTypical, s - ifMoreTypical);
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
      row.log(20 * ease.predict(lncrna, smoothEase))
          .add(ratio(confidence, links.length))
          .add(joint);
    }
  }

  /** 1 or 0, without a branch that the processor would guess wrong half of the time. */
  private static int exceeds(float value, float limit) {
    return Float.floatToRawIntBits(limit - value) >>> 31;
  }

  /** Zero where the power would be too small for single precision to add quickly. */
  private static float eighth(float value) {
    float fourth = value * value * value * value;
    return value < 1e-4f ? 0 : fourth * fourth;
  }
}
