package org.lnclink.model;

import org.lnclink.data.Network;

/**
 * What a model is trained on.
 *
 * @param network the links that the learner is fitted to
 * @param described the links that similarities and embeddings come from: the same, except under the
 *     published protocol
 * @param knowledge the link-free sources
 */
public record TrainingData(
    Network network, Network described, Knowledge knowledge, StageRunner runner) {
  public static TrainingData of(Network network, Knowledge knowledge) {
    return new TrainingData(network, network, knowledge, StageRunner.DIRECT);
  }
}
