package org.lnclink.benchmarks;

import static org.lnclink.runtime.Progress.NONE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.StatUtils;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.io.table.TableFiles;
import org.lnclink.io.table.Tsv;
import org.lnclink.model.Knowledge;
import org.lnclink.model.Model;
import org.lnclink.model.SharedStages;
import org.lnclink.model.StageRunner;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Models;
import org.lnclink.pipeline.Study;
import org.lnclink.runtime.Parallel;
import org.lnclink.split.Fold;
import org.lnclink.split.Folds;
import org.lnclink.split.HoldOut;
import picocli.CommandLine.Option;

/** Evaluates variants of the models on the fixed folds of the benchmark sets. */
final class Experiment {
  private static final String WITH_SEQUENCES = "magcnse.sequence=true";
  private static final List<Metric> METRICS =
      List.of(
          Metric.AUC,
          Metric.AUPR,
          Metric.AUPR_ALL,
          Metric.RECALL_AT_10,
          Metric.ACCURACY,
          Metric.F1,
          Metric.MCC);

  /** A model with some settings changed. */
  record Variant(String name, Trainer model, List<String> changes) {}

  @Option(names = "--sets", split = ",", description = "Default: d1,d2,d3.")
  private List<String> sets = List.of("d1", "d2", "d3");

  @Option(names = "--folds", description = "Runs only the first so many folds. Default: 5.")
  private int foldCount = 5;

  @Option(names = "--set", paramLabel = "STAGE.SETTING=VALUE", description = "For every variant.")
  private List<String> common = new ArrayList<>();

  /** Prints a table for each set, and keeps it in the results as NAME-SET.tsv. */
  void run(String name, List<Variant> variants) {
    List<Configuration> settings =
        variants.stream()
            .map(v -> Configuration.of("magcnse.sequence=false").with(common).with(v.changes()))
            .toList();
    for (DataSet set : sets.stream().map(DataSet::named).filter(DataSet::isPresent).toList()) {
      // The RNAs of d3 are miRNAs, which have no sequences here.
      boolean sequences =
          !set.name().equals("d3")
              && (common.contains(WITH_SEQUENCES)
                  || variants.stream().anyMatch(v -> v.changes().contains(WITH_SEQUENCES)));
      Study study = set.read(sequences ? DataSet.SEQUENCES : null);
      Knowledge views = study.knowledge(List.of(Models.named("magcnse")), NONE);
      List<Table> folds =
          Folds.split(TableFiles.read(set.folds())).values().stream().limit(foldCount).toList();
      List<List<Evaluation.Result>> results =
          Parallel.map(
              folds.size(), k -> fold(study.network(), folds.get(k), views, variants, settings));
      Table table = means(set, variants, results);
      new OutputFiles()
          .table(Benchmarks.RESULTS.resolve(name + "-" + set.name() + ".tsv"), table)
          .write();
      try {
        Tsv.write(table, System.out);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  static List<Evaluation.Result> fold(
      Network whole,
      Table rows,
      Knowledge views,
      List<Variant> variants,
      List<Configuration> settings) {
    Fold fold = HoldOut.apply(whole, rows);
    StageRunner shared = new SharedStages(StageRunner.DIRECT);
    List<Evaluation.Result> results = new ArrayList<>();
    for (int v = 0; v < variants.size(); v++) {
      Variant variant = variants.get(v);
      EvaluationSettings evaluation = settings.get(v).get(EvaluationSettings.class);
      Network described = evaluation.publishedProtocol() ? whole : fold.training();
      Model model =
          variant
              .model()
              .train(
                  new TrainingData(fold.training(), described, views, shared),
                  settings.get(v),
                  NONE);
      results.add(Evaluation.ofModel(fold, model, null, null, evaluation, NONE));
      System.err.printf(
          Locale.ROOT,
          "Fold %s, %s, %s: AUC %.4f%n",
          fold.name(),
          variant.model().name(),
          variant.name(),
          results.get(v).get(Metric.AUC));
    }
    return results;
  }

  /** Means over the folds. A change is from the model's first variant, fold by fold. */
  static Table means(DataSet set, List<Variant> variants, List<List<Evaluation.Result>> folds) {
    List<Table.Column> columns = new ArrayList<>();
    List.of("set", "model", "variant", "settings")
        .forEach(name -> columns.add(Table.Column.text(name)));
    METRICS.forEach(metric -> columns.add(Table.Column.number(metric.column())));
    List.of("auc_change", "auc_change_sd", "folds")
        .forEach(name -> columns.add(Table.Column.number(name)));
    Table.Builder table = Table.builder(columns);
    List<Trainer> models = variants.stream().map(Variant::model).toList();
    for (int v = 0; v < variants.size(); v++) {
      Variant variant = variants.get(v);
      table.cell(set.name()).cell(variant.model().name()).cell(variant.name());
      table.cell(String.join(" ", variant.changes()));
      for (Metric metric : METRICS) {
        table.cell(rounded(StatUtils.mean(values(folds, v, metric))));
      }
      double[] first = values(folds, models.indexOf(variant.model()), Metric.AUC);
      double[] change = values(folds, v, Metric.AUC);
      Arrays.setAll(change, k -> change[k] - first[k]);
      table.cell(rounded(StatUtils.mean(change)));
      table.cell(rounded(Math.sqrt(StatUtils.variance(change)))).cell(folds.size());
    }
    return table.build();
  }

  private static double[] values(List<List<Evaluation.Result>> folds, int variant, Metric metric) {
    return folds.stream().mapToDouble(fold -> fold.get(variant).get(metric)).toArray();
  }

  private static double rounded(double value) {
    return Math.rint(value * 1e4) / 1e4;
  }
}
