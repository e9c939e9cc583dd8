package org.lnclink.pipeline;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.lnclink.data.InputException;
import org.lnclink.data.Network;
import org.lnclink.data.Progress;
import org.lnclink.data.Settings;
import org.lnclink.evaluation.Learner;
import org.lnclink.model.Model;

/** The models that the command line offers, each the stages of one chain of nodes. */
public enum Pipeline {
  RANKER,
  NAGTLDA,
  MAGCNSE,
  DEGREE,
  RANDOM_WALK;

  /** How many node × node matrices the dense models hold at their peak. */
  private static final int DENSE_MATRICES = 8;

  /** What the Link Ranker's training rows take for each link, until it starts to skip rounds. */
  private static final int RANKER_BYTES_A_LINK = 35_000;

  private static final int RANKER_MOST_LINKS = 8_500;
  private static final int RANKER_DISEASE_MATRICES = 14;

  /** What flags and results call it. */
  public String key() {
    return Settings.text(this);
  }

  public static Pipeline named(String key) {
    for (Pipeline pipeline : values()) {
      if (pipeline.key().equalsIgnoreCase(key)) {
        return pipeline;
      }
    }
    throw InputException.of(
        "There is no model \"%s\". The models are: %s.",
        key, Arrays.stream(values()).map(Pipeline::key).collect(Collectors.joining(", ")));
  }

  public boolean usesSequences() {
    return this != NAGTLDA && this != DEGREE;
  }

  public Model train(
      Network network, Knowledge knowledge, Configuration configuration, Progress progress) {
    return train(new Wiring(network, network, knowledge, configuration), progress);
  }

  /** This model for cross-validation on a network. */
  public Learner learner(Network whole, Knowledge knowledge, Configuration configuration) {
    return new Learner(
        key(),
        (training, described, progress) ->
            train(new Wiring(training, described, knowledge, configuration), progress),
        peakBytes(whole));
  }

  private Model train(Wiring wiring, Progress progress) {
    return switch (this) {
      case RANKER -> wiring.ranker(progress);
      case NAGTLDA -> wiring.nagtlda(progress);
      case MAGCNSE -> wiring.magcnse(progress);
      case DEGREE -> wiring.degree();
      case RANDOM_WALK -> wiring.randomWalk(progress);
    };
  }

  private long peakBytes(Network network) {
    long diseases = network.diseases().size();
    long nodes = network.lncrnas().size() + diseases;
    return switch (this) {
      case NAGTLDA, MAGCNSE -> DENSE_MATRICES * nodes * nodes * Float.BYTES;
      case RANKER ->
          (long) RANKER_BYTES_A_LINK * Math.min(RANKER_MOST_LINKS, network.cells().size())
              + RANKER_DISEASE_MATRICES * diseases * diseases * Float.BYTES;
      case DEGREE, RANDOM_WALK -> 0;
    };
  }
}
