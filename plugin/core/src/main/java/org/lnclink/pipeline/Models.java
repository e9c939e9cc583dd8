package org.lnclink.pipeline;

import java.util.List;
import org.lnclink.model.Trainer;
import org.lnclink.model.baseline.DegreeTrainer;
import org.lnclink.model.baseline.RandomWalkTrainer;
import org.lnclink.model.ranker.RankerTrainer;
import org.lnclink.model.stack.MagcnseTrainer;
import org.lnclink.model.transformer.NagtldaTrainer;
import org.lnclink.runtime.InputException;

/** The registry of models. Flags, their help, the settings and the store all follow from it. */
public final class Models {
  /** The default comes first. */
  public static final List<Trainer> ALL =
      List.of(
          new RankerTrainer(),
          new NagtldaTrainer(),
          new MagcnseTrainer(),
          new DegreeTrainer(),
          new RandomWalkTrainer());

  public static final Trainer DEFAULT = ALL.get(0);

  private Models() {}

  public static List<String> names() {
    return ALL.stream().map(Trainer::name).toList();
  }

  public static Trainer named(String name) {
    return ALL.stream()
        .filter(trainer -> trainer.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                InputException.of(
                    "There is no model \"%s\". The models are: %s.",
                    name, String.join(", ", names())));
  }
}
