package org.lnclink.pipeline;

import java.util.List;
import java.util.stream.Stream;
import org.lnclink.evaluation.Job;
import org.lnclink.model.Trainer;
import org.lnclink.split.Fold;
import org.lnclink.store.Kind;

/** Registers folds and every model with the store. */
public final class StoredKinds implements Kind.Provider {
  @Override
  public List<Kind> kinds() {
    return Stream.concat(
            Stream.of(
                new Kind("fold", Fold.class, Fold::from),
                new Kind("evaluation", Job.class, Job::from)),
            Models.ALL.stream().map(Trainer::kind))
        .toList();
  }
}
