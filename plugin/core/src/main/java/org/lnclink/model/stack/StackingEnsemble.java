package org.lnclink.model.stack;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.math.trees.PairGrid;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

/** MAGCNSE's stacking ensemble. A pair is its lncRNA's embeddings beside its disease's. */
public final class StackingEnsemble {
  /**
   * One row for each base learner, then one for the stack. The AUC is from the inner folds, whose
   * links the embeddings have seen: it compares learners and is no estimate of accuracy.
   */
  public static final List<Column> SCORE_COLUMNS =
      List.of(
          Column.text("learner"),
          Column.number("weight"),
          Column.number("inner_auc"),
          Column.text("settings"));

  public record Result(StackModel model, Table learnerScores) {}

  private StackingEnsemble() {}

  public static Result train(
      Network network, List<Embedding> embeddings, StackSettings settings, Progress progress) {
    List<BaseLearner> learners = BaseLearner.chosen(settings);
    progress.report(0, "Stacking Ensemble, preparing pairs");
    Provenance.Builder provenance = Provenance.of(settings).read(network);
    NativeBoosters.start(learners, provenance);
    SplittableRandom random = new SplittableRandom(settings.seed());
    // A learner's seed does not depend on which others are on.
    long[] seeds = random.longs(BaseLearner.values().length).toArray();
    InnerFolds folds = InnerFolds.draw(network, settings, random.split(), progress);
    PairGrid grid = NodeFeatures.of(network, embeddings, settings, random, provenance, progress);
    requireMemory(grid, folds, settings, learners.size());

    int fits = folds.count() * learners.stream().mapToInt(l -> l.candidates(settings).size()).sum();
    AtomicInteger done = new AtomicInteger();
    Runnable finished =
        () -> {
          int count = done.incrementAndGet();
          progress.report(count / (fits + 1.0), "Stacking Ensemble, fit " + count + " of " + fits);
        };
    List<Member> members =
        Parallel.map(
            learners.size(),
            k -> {
              BaseLearner learner = learners.get(k);
              long seed = seeds[learner.ordinal()];
              return Member.train(learner, grid, folds, settings, seed, finished, progress.quiet());
            });
    MetaLearner meta = MetaLearner.train(members, folds, settings, progress);

    Table.Builder scores = Table.builder(SCORE_COLUMNS);
    for (int k = 0; k < members.size(); k++) {
      Member member = members.get(k);
      String chosen = String.join(" ", member.chosen());
      String title = NativeBoosters.title(member.learner());
      scores.row(title, (float) meta.weights()[k], (float) member.auc(), chosen);
      if (settings.gridSearch()) {
        provenance.fact("chosen for " + title, chosen);
      }
    }
    scores.row("stack", null, (float) meta.auc(), "metaC=" + Settings.text(meta.c()));
    provenance
        .fact("training pairs", folds.pairs().size())
        .fact("features", grid.width())
        .fact("inner folds", folds.count());
    StackModel model =
        new StackModel(
            network,
            learners.stream().map(NativeBoosters::title).toList(),
            members.stream().map(Member::odds).toList(),
            meta.weights(),
            provenance.build());
    return new Result(model, scores.build());
  }

  /** Each running learner holds a score for every pair from each of its fits. */
  private static void requireMemory(
      PairGrid grid, InnerFolds folds, StackSettings settings, int learners) {
    long running = Math.min(learners, Parallel.threads());
    long matrices = learners + running * (folds.count() + 1);
    long columns = settings.xgboost() || settings.lightgbm() ? Fit.columns(grid, settings) : 0;
    long aPair = 32 + (settings.linear() ? 2L * grid.width() : columns);
    long tables = Math.min(Parallel.threads(), 2 * folds.count());
    Memory.require(
        "Stacking Ensemble",
        Float.BYTES
            * (matrices * grid.firstItems() * grid.secondItems()
                + tables * folds.pairs().size() * aPair));
  }
}
