package org.lnclink.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.runtime.BoundedTasks;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Fold;
import org.lnclink.split.FoldList;
import org.lnclink.split.Folds;

/** Runs Hold Out, the learners and Evaluation on each fold, as a loop of the nodes does. */
public final class CrossValidation {
  public static final List<Table.Column> TRAINING_COLUMNS =
      Stream.of(Folds.FOLD, Side.LNCRNA.column(), Side.DISEASE.column())
          .map(Table.Column::text)
          .toList();

  /** About what a Fold and its evaluation hold for each link. */
  private static final long BYTES_PER_LINK = 800;

  private CrossValidation() {}

  /**
   * @param metrics for each fold, a row for each entrant and one for the degree product
   * @param scores the learners', or the degree product's where there is no learner
   * @param training each fold's training links
   * @param folds the rows of the folds that were run
   */
  public record Result(Table metrics, Table curves, Table scores, Table training, Table folds) {
    /** The results of several folds as one. */
    public static Result join(List<Result> parts) {
      Function<Function<Result, Table>, Table> joined =
          part ->
              Tables.concatenate(
                  part.apply(parts.get(0)).columns(), parts.stream().map(part).toList());
      return new Result(
          joined.apply(Result::metrics),
          joined.apply(Result::curves),
          joined.apply(Result::scores),
          joined.apply(Result::training),
          joined.apply(Result::folds));
    }
  }

  /**
   * @param onlyFold the one fold to run, or null for all
   */
  public static Result run(
      Network network,
      Table foldsTable,
      @Nullable String onlyFold,
      Contest contest,
      Progress progress) {
    FoldList folds = new FoldList(network, foldsTable, onlyFold, progress);
    contest.given().forEach(scores -> scores.require(folds.names()));
    long bytes =
        contest.learners().stream().mapToLong(Learner::peakBytes).max().orElse(0)
            + BYTES_PER_LINK * network.cells().size();
    return Result.join(
        BoundedTasks.map(
            Memory.fitting(bytes),
            folds.names().size(),
            progress,
            (k, part) -> {
              Fold fold = folds.holdOut(k, contest.ontology(), contest.holdOut(), part.quiet());
              return runFold(network, fold, folds.rows(k), contest, part);
            }));
  }

  private static Result runFold(
      Network network, Fold fold, Table rows, Contest contest, Progress progress) {
    EvaluationSettings settings = contest.evaluation();
    FoldEvaluator evaluator =
        new FoldEvaluator(fold, contest.ontology(), contest.catalogue(), settings.protocol());
    List<Evaluation.Result> given =
        contest.given().stream()
            .map(scores -> evaluator.given(scores, settings.named(scores.name()), progress.quiet()))
            .toList();
    Network described = settings.publishedProtocol() ? network : fold.training();
    List<Evaluation.Result> results = new ArrayList<>();
    for (Learner learner : contest.learners()) {
      double size = contest.learners().size();
      Progress part = progress.part(results.size() / size, (results.size() + 1) / size);
      part.report(0, "Training " + learner.name() + " on fold " + fold.name());
      Model model = learner.fitter().train(fold.training(), described, part.part(0, 0.8));
      results.add(evaluator.model(model, settings.named(learner.name()), part.part(0.8, 1)));
    }
    Evaluation.Result degree = evaluator.degreeProduct(settings, progress.quiet());
    List<Table> scores =
        (results.isEmpty() ? List.of(degree) : results)
            .stream().map(Evaluation.Result::scores).toList();
    results.addAll(given);
    results.add(degree);
    progress.report(1, "Finished fold " + fold.name());
    return new Result(
        Tables.concatenate(
            Evaluation.METRIC_COLUMNS, results.stream().map(Evaluation.Result::metrics).toList()),
        Tables.concatenate(
            Evaluation.CURVE_COLUMNS, results.stream().map(Evaluation.Result::curves).toList()),
        Tables.concatenate(Evaluation.SCORE_COLUMNS, scores),
        trainingRows(fold),
        rows);
  }

  private static Table trainingRows(Fold fold) {
    Network training = fold.training();
    Table.Builder table = Table.builder(TRAINING_COLUMNS);
    for (int k = 0; k < training.cells().size(); k++) {
      table
          .cell(fold.name())
          .cell(training.lncrnas().get(training.cells().rowOf(k)))
          .cell(training.diseases().get(training.cells().columnOf(k)));
    }
    return table.build();
  }
}
