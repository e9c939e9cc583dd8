package org.lnclink.evaluation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.summary.Series;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.model.Model;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.runtime.BoundedTasks;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.Fold;
import org.lnclink.split.FoldRows;
import org.lnclink.split.Folds;
import org.lnclink.split.HoldOut;
import org.lnclink.split.HoldOutSettings;

/** Runs Hold Out, the learners and Evaluation on each fold, as a loop of the nodes does. */
public final class CrossValidation {

  /** About what a Fold and its evaluation hold for each link. */
  private static final long BYTES_PER_LINK = 400;

  private CrossValidation() {}

  /**
   * @param metrics for each fold, a row for each learner and one for the degree product
   * @param folds the rows of the folds that were run
   */
  public record Result(Table metrics, Table curves, Table folds) {
    public Summary summary() {
      return Summary.of(metrics, curves, Settings.of(SummarySettings.class), Progress.NONE);
    }

    /** A model's mean over the folds. */
    public double mean(String model, Metric metric) {
      return Series.in(metrics).stream()
          .filter(series -> series.model().equals(model))
          .mapToDouble(series -> StatUtils.mean(series.values(metric)))
          .findFirst()
          .orElseThrow(() -> new IllegalArgumentException("No model is called " + model));
    }
  }

  /** Runs every fold with the default settings and no ontology. */
  public static Result run(Network network, Table folds, Learner... learners) {
    return run(
        network,
        folds,
        null,
        List.of(learners),
        null,
        Settings.of(HoldOutSettings.class),
        Settings.of(EvaluationSettings.class),
        Progress.NONE);
  }

  /**
   * @param onlyFold the one fold to run, or null for all
   * @param ontology for noticing implied links
   */
  public static Result run(
      Network network,
      Table foldsTable,
      @Nullable String onlyFold,
      List<Learner> learners,
      @Nullable Ontology ontology,
      HoldOutSettings holdOut,
      EvaluationSettings evaluation,
      Progress progress) {
    Table folds = Folds.clean(foldsTable);
    Map<String, List<Integer>> chosen = choose(folds, onlyFold);
    List<Learner> named = named(learners, evaluation);
    List<Map.Entry<String, List<Integer>>> rows = List.copyOf(chosen.entrySet());
    // Every fold is read before the first is trained, so that a fault in the table shows at once.
    IntFunction<FoldRows> reader =
        k -> FoldRows.read(network, folds, rows.get(k).getKey(), rows.get(k).getValue());
    FoldRows first = reader.apply(0);
    for (int k = 1; k < rows.size(); k++) {
      progress.check();
      reader.apply(k).requireLike(first, folds);
    }
    List<List<Evaluation.Result>> results =
        BoundedTasks.map(
            lanes(network, named),
            rows.size(),
            progress,
            (k, part) -> {
              Fold fold = HoldOut.apply(network, reader.apply(k), ontology, holdOut, part.quiet());
              return runFold(network, fold, named, ontology, evaluation, part);
            });
    List<Evaluation.Result> all = results.stream().flatMap(List::stream).toList();
    return new Result(
        Tables.concatenate(
            Evaluation.METRIC_COLUMNS, all.stream().map(Evaluation.Result::metrics).toList()),
        Tables.concatenate(
            Evaluation.CURVE_COLUMNS, all.stream().map(Evaluation.Result::curves).toList()),
        onlyFold == null ? folds : Tables.select(folds, chosen.values().iterator().next()));
  }

  private static Map<String, List<Integer>> choose(Table folds, @Nullable String onlyFold) {
    Map<String, List<Integer>> all = Folds.rows(folds);
    if (onlyFold == null) {
      return all;
    }
    List<Integer> rows = all.get(onlyFold);
    if (rows == null) {
      throw InputException.of(
          "%s: there is no fold %s. The folds are %s.",
          folds.name(), onlyFold, StringUtils.abbreviate(String.join(", ", all.keySet()), 120));
    }
    return Map.of(onlyFold, rows);
  }

  /** Each learner once, under the name that its rows will have. */
  private static List<Learner> named(List<Learner> learners, EvaluationSettings settings) {
    Map<String, Learner> byName = new LinkedHashMap<>();
    learners.forEach(learner -> byName.putIfAbsent(learner.name(), learner));
    byName.remove(DegreeProduct.NAME);
    List<Learner> distinct = List.copyOf(byName.values());
    if (settings.name().isEmpty()) {
      return distinct;
    } else if (distinct.size() != 1 || settings.name().equals(DegreeProduct.NAME)) {
      throw new InputException(
          "evaluation.name renames one model other than the degree product. Leave it empty, or"
              + " evaluate one model at a time.");
    }
    Learner only = distinct.get(0);
    return List.of(new Learner(settings.name(), only.fitter(), only.peakBytes()));
  }

  private static int lanes(Network network, List<Learner> learners) {
    long bytes =
        learners.stream().mapToLong(Learner::peakBytes).max().orElse(0)
            + BYTES_PER_LINK * network.cells().size();
    return Memory.atOnce(bytes);
  }

  private static List<Evaluation.Result> runFold(
      Network network,
      Fold fold,
      List<Learner> learners,
      @Nullable Ontology ontology,
      EvaluationSettings settings,
      Progress progress) {
    FoldEvaluator examiner = new FoldEvaluator(fold, ontology);
    Network described = settings.publishedProtocol() ? network : fold.training();
    List<Evaluation.Result> results = new ArrayList<>();
    for (Learner learner : learners) {
      double size = learners.size();
      Progress part = progress.part(results.size() / size, (results.size() + 1) / size);
      part.report(0, "Training " + learner.name() + " on fold " + fold.name());
      Model model = learner.fitter().train(fold.training(), described, part.part(0, 0.8));
      results.add(examiner.model(model, settings.named(learner.name()), part.part(0.8, 1)));
    }
    results.add(examiner.degreeProduct(settings, progress.quiet()));
    progress.report(1, "Finished fold " + fold.name());
    return results;
  }
}
