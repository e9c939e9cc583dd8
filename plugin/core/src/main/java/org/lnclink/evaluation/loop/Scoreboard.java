package org.lnclink.evaluation.loop;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.model.Model;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Fold;

/** Collects the figures of each fold's models, and keeps neither folds nor models. */
public final class Scoreboard {
  private final LoopEndSettings settings;
  private final List<Evaluation.Result> folds = new ArrayList<>();

  /** The rows of all folds, and what they add up to. */
  public record Result(Table metrics, Table curves, Table scores, Summary summary) {}

  public Scoreboard(LoopEndSettings settings) {
    this.settings = settings;
  }

  /**
   * @param scored pairs that something else has scored
   */
  public void add(Fold fold, List<Model> models, @Nullable Table scored, Progress progress) {

    GeneCatalogue genes = fold.training().vocabulary().catalogue();
    folds.add(Evaluation.ofAll(fold, models, scored, null, genes, settings.evaluation(), progress));
  }

  public Result result(Progress progress) {
    Evaluation.Result all = Evaluation.Result.join(folds);
    Summary summary = Summary.of(all.metrics(), all.curves(), settings.summary(), progress);
    return new Result(all.metrics(), all.curves(), all.scores(), summary);
  }
}
