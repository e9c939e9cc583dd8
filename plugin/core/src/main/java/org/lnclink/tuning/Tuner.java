package org.lnclink.tuning;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.Learner;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.model.Knowledge;
import org.lnclink.model.Model;
import org.lnclink.model.SharedStages;
import org.lnclink.model.StageRunner;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;
import org.lnclink.settings.Settings;
import org.lnclink.settings.StageSettings;
import org.lnclink.split.Fold;
import org.lnclink.split.Folds;
import org.lnclink.split.HoldOut;
import org.lnclink.split.Partitioner;
import org.lnclink.split.SplitSettings;

/** Chooses a model's settings on inner folds of its training links, and trains it with them. */
public record Tuner(Trainer trainer, StageSettings base, TuningSettings settings) {
  public static final List<Table.Column> COLUMNS =
      List.of(
          Table.Column.text("settings"),
          Table.Column.text("metric"),
          Table.Column.number("mean"),
          Table.Column.text("chosen"));

  /**
   * @param tried each combination with its mean over the inner folds
   */
  public record Result(Model model, Table tried) {}

  public Learner learner(String name, Network whole, Knowledge knowledge) {
    return new Learner(
        name,
        (training, described, progress) ->
            train(new TrainingData(training, described, knowledge, StageRunner.DIRECT), progress)
                .model(),
        trainer.peakBytes(whole));
  }

  public Result train(TrainingData data, Progress progress) {
    Network network = data.network();
    List<List<String>> points = Grid.of(settings.grid()).of(trainer).points();
    List<Table> folds =
        List.copyOf(
            Folds.split(
                    Partitioner.partition(network, innerSplit(network), progress.quiet()).table())
                .values());
    double share = 1 - 1.0 / (points.size() * folds.size() + 1);
    List<List<Evaluation.Result>> results = new ArrayList<>();
    for (Table rows : folds) {
      Progress part =
          progress.part(
              share * results.size() / folds.size(), share * (results.size() + 1) / folds.size());
      results.add(tryAll(HoldOut.apply(network, rows), data.knowledge(), points, part));
    }
    Metric specific = Metric.SPECIFIC.get(settings.goal().ordinal());
    Metric metric =
        results.stream().anyMatch(fold -> Double.isNaN(fold.get(0).get(specific)))
            ? Metric.HEADLINE.get(settings.goal().ordinal())
            : specific;
    double[] means =
        IntStream.range(0, points.size())
            .mapToDouble(
                p ->
                    results.stream()
                        .mapToDouble(fold -> fold.get(p).get(metric))
                        .average()
                        .orElseThrow())
            .toArray();
    int best =
        IntStream.range(0, means.length)
            .reduce((a, b) -> means[b] > means[a] ? b : a)
            .orElseThrow();
    Provenance.Builder made =
        Provenance.of(settings)
            .read(network)
            .fact(Evaluation.TUNED, String.join(" ", points.get(best)));
    Table.Builder tried = Table.builder(COLUMNS);
    for (int p = 0; p < means.length; p++) {
      String point = String.join(" ", points.get(p));
      tried.row(point, metric.column(), means[p], p == best ? "yes" : "no");
      made.fact("inner " + metric.column() + " with " + point, Words.format("%.4f", means[p]));
    }
    // The choice reaches the model's provenance through the network that it is trained on.
    Network marked = network.withProvenance(made.build());
    TrainingData all =
        new TrainingData(
            marked,
            data.described() == network ? marked : data.described(),
            data.knowledge(),
            data.runner());
    return new Result(
        trainer.train(all, with(points.get(best)), progress.part(share, 1)), tried.build());
  }

  /** The combinations share the stages that they do not change. */
  private List<Evaluation.Result> tryAll(
      Fold fold, Knowledge knowledge, List<List<String>> points, Progress progress) {
    TrainingData data =
        new TrainingData(
            fold.training(), fold.training(), knowledge, new SharedStages(StageRunner.DIRECT));
    EvaluationSettings evaluation =
        Settings.of(EvaluationSettings.class, "scores=none", "threshold=fixed");
    List<Evaluation.Result> results = new ArrayList<>();
    for (List<String> point : points) {
      progress.report(
          (double) results.size() / points.size(),
          "Trying " + String.join(" ", point) + " on inner fold " + fold.name());
      results.add(
          Evaluation.ofModel(
              fold,
              trainer.train(data, with(point), progress.quiet()),
              knowledge.ontology(),
              null,
              evaluation,
              progress.quiet()));
    }
    return results;
  }

  private StageSettings with(List<String> point) {
    return base.with(point.toArray(String[]::new));
  }

  /** The inner folds ask what the outer one does. */
  private SplitSettings innerSplit(Network network) {
    String split =
        !network.reserved().diseases().isEmpty()
            ? "diseases"
            : !network.reserved().lncrnas().isEmpty()
                ? "lncrnas"
                : network.provenance().latest(Network.HIDDEN_LINKS).isPresent() ? "pairs" : "auto";
    return Settings.of(
        SplitSettings.class,
        "split=" + split,
        "folds=" + settings.folds(),
        "seed=" + settings.seed());
  }
}
