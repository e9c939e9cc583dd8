package org.lnclink.model.stack;

import java.util.List;
import org.lnclink.data.Network;
import org.lnclink.elements.Fields;
import org.lnclink.model.Model;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;

/**
 * A trained stack. It can score only the names that it had embeddings for, so it keeps what each
 * base learner says of every pair, which is far smaller than the trees and needs no native library.
 * A score is the log odds of the learners' weighted mean chance, and ranks as the logistic
 * regression does.
 */
public final class StackModel implements Model {
  private final Network network;
  private final List<String> learners;
  private final List<float[][]> odds;
  private final double[] weights;
  private final Provenance provenance;

  /**
   * @param odds for each learner, by disease and then by lncRNA
   */
  StackModel(
      Network network,
      List<String> learners,
      List<float[][]> odds,
      double[] weights,
      Provenance provenance) {
    this.network = network;
    this.learners = learners;
    this.odds = odds;
    this.weights = weights;
    this.provenance = provenance;
  }

  @Override
  public String name() {
    return "magcnse";
  }

  @Override
  public Network network() {
    return network;
  }

  @Override
  public Provenance provenance() {
    return provenance;
  }

  @Override
  public float[] score(int[] lncrnas, int[] diseases, Progress progress) {
    float[][] parts = new float[odds.size()][lncrnas.length];
    for (int p = 0; p < parts.length; p++) {
      progress.check();
      float[][] ofLearner = odds.get(p);
      for (int k = 0; k < lncrnas.length; k++) {
        parts[p][k] = ofLearner[diseases[k]][lncrnas[k]];
      }
    }
    return logarithms(Pool.odds(parts, weights));
  }

  @Override
  public Scores scoreDiseaseByMember(int disease, Progress progress) {
    return new Scores(
        scoreDisease(disease, progress),
        odds.size() < 2
            ? List.of()
            : odds.stream().map(ofLearner -> logarithms(ofLearner[disease])).toList());
  }

  private static float[] logarithms(float[] values) {
    float[] logarithms = new float[values.length];
    for (int k = 0; k < values.length; k++) {
      logarithms[k] = (float) StrictMath.log(values[k]);
    }
    return logarithms;
  }

  @Override
  public Fields fields() {
    return new Fields()
        .put("network", network.fields())
        .putTexts("learners", learners)
        .putParts("members", odds.stream().map(rows -> new Fields().put("odds", rows)).toList())
        .put("weights", weights)
        .put("provenance", provenance.fields());
  }

  public static StackModel from(Fields fields) {
    return new StackModel(
        Network.from(fields.part("network")),
        fields.texts("learners"),
        fields.parts("members").stream().map(member -> member.floatRows("odds")).toList(),
        fields.doubles("weights"),
        Provenance.from(fields.part("provenance")));
  }
}
