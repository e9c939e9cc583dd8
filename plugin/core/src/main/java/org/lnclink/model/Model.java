package org.lnclink.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.biology.Profiles;
import org.lnclink.elements.Names;
import org.lnclink.model.biology.BiologyIndex;
import org.lnclink.model.rank.UsualRanks;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.Progress;

/**
 * Scores any pair of the lncRNAs and diseases that it knows. A higher score means a likelier link,
 * and is not a probability. Several threads may score at once, and a pair's score does not depend
 * on what it is scored with.
 */
public interface Model extends Value {
  /** What results call it: the name of its {@link Trainer}. */
  String name();

  /**
   * The names that it knows, in the order that scoring refers to, and the links it learned from.
   */
  Network network();

  /** The score of each pair {@code (lncrnas[k], diseases[k])}. */
  float[] score(int[] lncrnas, int[] diseases, Progress progress);

  /** The scores of every lncRNA for one disease: the fast way to rank all pairs. */
  default float[] scoreDisease(int disease, Progress progress) {
    int count = network().lncrnas().size();
    return score(
        IntStream.range(0, count).toArray(),
        IntStream.range(0, count).map(i -> disease).toArray(),
        progress);
  }

  /**
   * This model with as many of these names added to its network as it can say something about, for
   * example through the ontology. Known names keep their positions and scores.
   */
  default Model including(Names lncrnas, Names diseases) {
    return this;
  }

  /**
   * The same kind of model, with the same settings and link-free sources, trained on other links.
   * It may be a smaller ensemble. Empty where that would take too long.
   */
  default Optional<Model> refit(Network other, Progress progress) {
    return Optional.empty();
  }

  /** This model with every lncRNA of its gene catalogue added, if it has one. */
  default Model wholeGenome() {
    return this;
  }

  /** The biology that it learned from, for reasons. */
  default Optional<BiologyIndex> biology() {
    return Optional.empty();
  }

  /**
   * This model, with a user's fold changes counted as a profile of one disease. Empty where it has
   * no use for them.
   */
  default Optional<Model> withChanges(Profiles changes, String disease) {
    return Optional.empty();
  }

  /** This model with nothing left to train on demand, as it should be before it is saved. */
  default Model completed(Progress progress) {
    return this;
  }

  /** How its lncRNAs usually rank for a disease, where it holds that ready. */
  default Optional<UsualRanks> usualRanks() {
    return Optional.empty();
  }

  /** As {@link #scoreDisease}, with what each member of an ensemble says, in the same pass. */
  default Scores scoreDiseaseByMember(int disease, Progress progress) {
    return new Scores(scoreDisease(disease, progress), List.of());
  }

  /**
   * @param members for judging how stable a rank is; empty where the model is no ensemble
   */
  record Scores(float[] total, List<float[]> members) {}
}
