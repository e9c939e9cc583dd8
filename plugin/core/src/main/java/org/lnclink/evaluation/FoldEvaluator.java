package org.lnclink.evaluation;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Paper;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.evaluation.metric.AllPairs;
import org.lnclink.evaluation.metric.Confusion;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.metric.ModelScores;
import org.lnclink.evaluation.metric.PairScores;
import org.lnclink.evaluation.metric.Ranking;
import org.lnclink.evaluation.metric.Threshold;
import org.lnclink.model.Model;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.names.DiseaseTree;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.Fold;
import org.lnclink.split.ImpliedLinks;
import org.lnclink.store.PackedProvenance;

/** Measures any number of models on one fold. */
final class FoldEvaluator {
  private static final int CURVE_INTERVALS = 200;
  private static final int SHORT_LIST = 10;

  private final Fold fold;
  private final String foldId;
  private final @Nullable Ontology ontology;

  /** The hidden links that another link implies; null where no ontology covers the diseases. */
  private final @Nullable Cells implied;

  private Threshold.@Nullable Reference reference;

  FoldEvaluator(Fold fold, @Nullable Ontology ontology) {
    this.fold = fold;
    this.ontology = ontology;
    foldId = fold.id();
    implied =
        ontology == null || DiseaseTree.of(fold.training(), ontology).found().size() == 0
            ? null
            : new ImpliedLinks(fold.training(), ontology)
                .among(fold.hidden(), fold.hidden(), fold.training().cells());
  }

  Evaluation.Result degreeProduct(EvaluationSettings settings, Progress progress) {
    return model(DegreeProduct.of(fold.training()), settings.forBaseline(), progress);
  }

  Evaluation.Result model(Model model, EvaluationSettings settings, Progress progress) {
    Network training = fold.training();
    Model wide = model.including(training.lncrnas(), training.diseases());
    Provenance.Builder made = start(settings).read(model);
    for (Side side : Side.values()) {
      made.join(side, training.names(side), "model", wide.network().names(side));
    }
    String name = settings.name().isEmpty() ? model.name() : settings.name();
    return measure(name, new ModelScores(fold, wide), made, settings, progress);
  }

  /** The provenance of an evaluation on this fold, so far without sight of any link. */
  Provenance.Builder start(EvaluationSettings settings) {
    Provenance.Builder made =
        Provenance.of(settings)
            .read(new Provenance(fold.provenance().steps(), List.of(), List.of()));
    if (ontology != null) {
      made.read(ontology);
      if (implied == null) {
        made.warn("Implied links were not looked for: the ontology has none of the diseases.");
      }
    }
    return made;
  }

  /**
   * @param made has read all that lies behind the scores
   */
  Evaluation.Result measure(
      String name,
      PairScores scores,
      Provenance.Builder made,
      EvaluationSettings settings,
      Progress progress) {
    if (settings.publishedProtocol()) {
      made.warn(Evaluation.LEAKY_WARNING);
    } else {
      LeakCheck.require(fold, name, made.build());
    }
    progress.report(0, "Scoring the test pairs");
    Progress quiet = progress.quiet();
    Threshold threshold =
        Threshold.choose(fold, scores, () -> reference(settings.seed(), quiet), settings, quiet);
    double[] hidden = scores.of(fold.hidden(), quiet);
    double[] sampled = scores.of(fold.sampled(), quiet);
    int depth = Math.max(SHORT_LIST, settings.k());
    AllPairs all =
        scores.complete()
            ? new AllPairs(
                fold, scores, hidden, threshold.value(), depth, settings.seed(), progress)
            : null;
    Ranking tested =
        all != null && fold.usesAllPairs() ? all.ranking(k -> true) : Ranking.of(hidden, sampled);
    long found = reaching(hidden, threshold);
    long wrong =
        all != null && fold.usesAllPairs() ? all.falsePositives() : reaching(sampled, threshold);

    Map<Metric, Double> figures = new EnumMap<>(Metric.class);
    put(figures, new Confusion(found, wrong, fold.negativeCount() - wrong, hidden.length - found));
    put(figures, tested, Metric.AUC, Metric.AUPR);
    Table.Builder curves = Table.builder(Evaluation.CURVE_COLUMNS);
    String protocol = settings.publishedProtocol() ? Evaluation.LEAKY : Evaluation.HELD_OUT;
    addCurves(curves, name, protocol, "sampled", tested);
    if (all != null) {
      Ranking ranking = all.ranking(k -> true);
      put(figures, ranking, Metric.AUC_ALL, Metric.AUPR_ALL);
      figures.put(Metric.RECALL_AT_10, all.recall(SHORT_LIST, k -> true));
      figures.put(Metric.RECALL_AT_K, all.recall(settings.k(), k -> true));
      figures.put(Metric.MRR, all.meanReciprocalRank());
      addCurves(curves, name, protocol, "all", ranking);
    }
    if (implied != null) {
      putSpecific(figures, implied, hidden, tested, all);
    }
    Provenance provenance = made.build();
    return new Evaluation.Result(
        row(name, figures, protocol, settings.k(), threshold, provenance),
        curves.build(),
        provenance);
  }

  private Threshold.Reference reference(long seed, Progress progress) {
    if (reference == null) {
      reference = Threshold.Reference.of(fold, seed, progress);
    }
    return reference;
  }

  private static long reaching(double[] scores, Threshold threshold) {
    return Arrays.stream(scores).filter(score -> score >= threshold.value()).count();
  }

  private static void put(Map<Metric, Double> figures, Confusion counts) {
    figures.put(Metric.ACCURACY, counts.accuracy());
    figures.put(Metric.SENSITIVITY, counts.sensitivity());
    figures.put(Metric.SPECIFICITY, counts.specificity());
    figures.put(Metric.PRECISION, counts.precision());
    figures.put(Metric.F1, counts.f1());
    figures.put(Metric.MCC, counts.mcc());
  }

  private static void put(Map<Metric, Double> figures, Ranking ranking, Metric auc, Metric aupr) {
    figures.put(auc, ranking.auc());
    figures.put(aupr, ranking.averagePrecision());
  }

  private void putSpecific(
      Map<Metric, Double> figures,
      Cells impliedLinks,
      double[] hidden,
      Ranking tested,
      @Nullable AllPairs all) {
    Cells links = fold.hidden();
    IntPredicate specific = k -> !impliedLinks.contains(links.rowOf(k), links.columnOf(k));
    double[] scores =
        IntStream.range(0, hidden.length).filter(specific).mapToDouble(k -> hidden[k]).toArray();
    figures.put(Metric.IMPLIED_SHARE, (double) impliedLinks.size() / links.size());
    put(figures, tested.keeping(scores), Metric.AUC_SPECIFIC, Metric.AUPR_SPECIFIC);
    if (all != null) {
      put(figures, all.ranking(specific), Metric.AUC_ALL_SPECIFIC, Metric.AUPR_ALL_SPECIFIC);
      figures.put(Metric.RECALL_AT_10_SPECIFIC, all.recall(SHORT_LIST, specific));
    }
  }

  private void addCurves(
      Table.Builder curves, String name, String protocol, String pairs, Ranking ranking) {
    for (String curve : List.of("roc", "precision-recall")) {
      double[] heights =
          curve.equals("roc")
              ? ranking.roc(CURVE_INTERVALS)
              : ranking.precisionRecall(CURVE_INTERVALS);
      for (int x = 0; x <= CURVE_INTERVALS; x++) {
        curves.row(
            name, fold.name(), protocol, pairs, curve, (double) x / CURVE_INTERVALS, heights[x]);
      }
    }
  }

  private Table row(
      String name,
      Map<Metric, Double> figures,
      String protocol,
      int k,
      Threshold threshold,
      Provenance provenance) {
    Table.Builder row = Table.builder(Evaluation.METRIC_COLUMNS).cell(name).cell(fold.name());
    for (Metric metric : Metric.values()) {
      row.cell(figures.getOrDefault(metric, Double.NaN));
    }
    return row.cell(protocol)
        .cell(Settings.text(fold.split()))
        .cell(fold.usesAllPairs() ? "all" : Settings.text(fold.sampling()))
        .cell(fold.until() == Paper.NO_YEAR ? Double.NaN : fold.until())
        .cell(k)
        .cell(threshold.value())
        .cell(Settings.text(threshold.rule()))
        .cell(fold.training().cells().size())
        .cell(fold.hidden().size())
        .cell(fold.negativeCount())
        .cell(String.join("; ", provenance.unchecked()))
        .cell(foldId)
        .cell(
            PackedProvenance.pack(
                new Provenance(provenance.steps(), List.of(), provenance.unchecked())))
        .build();
  }
}
