package org.lnclink.evaluation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.elements.Side;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.model.Model;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.provenance.Fact;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.Clock;
import org.lnclink.split.Fold;
import org.lnclink.split.Folds;
import org.lnclink.split.Protocol;

/** Measures a model, or a table of scores, on one fold, with the degree product beside it. */
public final class Evaluation {
  /** The protocol of a row whose test links were hidden from all that could be checked. */
  public static final String HELD_OUT = Settings.text(Protocol.HELD_OUT);

  /** The protocol of a row that was made under the published protocol. */
  public static final String LEAKY = Settings.text(Protocol.LEAKY);

  public static final String LEAKY_WARNING =
      "These figures are leaky: the published protocol lets a model see its test links.";

  /** The settings that tuning chose on the inner folds of a model's training links. */
  public static final Fact<String> TUNED = Fact.text("chosen");

  /** A row carries all that a summary needs, since only tables leave a loop. */
  public static final List<Table.Column> METRIC_COLUMNS =
      Stream.of(
              Stream.of(Table.Column.text("model"), Table.Column.text(Folds.FOLD)),
              Arrays.stream(Metric.values())
                  .filter(metric -> !Metric.GENOME.contains(metric))
                  .map(metric -> Table.Column.number(metric.column())),
              Stream.of(
                  Table.Column.text("protocol"),
                  Table.Column.text("split"),
                  Table.Column.text("sampling"),
                  Table.Column.integer("until"),
                  Table.Column.integer("k"),
                  Table.Column.number("threshold"),
                  Table.Column.text("threshold_rule"),
                  Table.Column.integer("training_links"),
                  Table.Column.integer("test_links"),
                  Table.Column.number("test_negatives"),
                  Table.Column.text("not_checked"),
                  Table.Column.text("fold_id"),
                  Table.Column.text("provenance"),
                  Table.Column.integer("untested_links"),
                  Table.Column.integer("twin_links"),
                  Table.Column.integer("untested_negatives"),
                  Table.Column.integer(Clock.PUBMED_ID.column()),
                  Table.Column.text("tuned"),
                  Table.Column.integer("first_links")),
              Metric.GENOME.stream().map(metric -> Table.Column.number(metric.column())))
          .flatMap(columns -> columns)
          .toList();

  /** Every curve has the same values of x, so that curves can be averaged over folds. */
  public static final List<Table.Column> CURVE_COLUMNS =
      List.of(
          Table.Column.text("model"),
          Table.Column.text(Folds.FOLD),
          Table.Column.text("protocol"),
          Table.Column.text("pairs"),
          Table.Column.text("curve"),
          Table.Column.number("x"),
          Table.Column.number("y"));

  /** The first four are what a table of scores made elsewhere needs. */
  public static final List<Table.Column> SCORE_COLUMNS =
      List.of(
          Table.Column.text(Folds.FOLD),
          Table.Column.text(Side.LNCRNA.column()),
          Table.Column.text(Side.DISEASE.column()),
          Table.Column.number("score"),
          Table.Column.integer("label"),
          Table.Column.text("model"));

  /** A row of scores, in a table that grows and is then joined to the other folds'. */
  static final int BYTES_A_SCORE = 500;

  /** The share of the time that is spent on the model rather than the degree product. */
  private static final double MODEL_SHARE = 0.9;

  private Evaluation() {}

  /** The rows of the model, then those of the degree product. The scores are the model's alone. */
  public record Result(Table metrics, Table curves, Table scores, Provenance provenance) {
    /** This result with another's rows of metrics and curves after its own. */
    Result and(Result other) {
      return new Result(
          Tables.concatenate(METRIC_COLUMNS, List.of(metrics, other.metrics)),
          Tables.concatenate(CURVE_COLUMNS, List.of(curves, other.curves)),
          scores,
          provenance);
    }

    /** The model's figure, or NaN where it has none. */
    public double get(Metric metric) {
      return metrics.number(0, metrics.require(metric.column()));
    }
  }

  /** Evaluates with the default settings and no ontology. */
  public static Result ofModel(Fold fold, Model model) {
    return ofModel(fold, model, null, null, Settings.of(EvaluationSettings.class), Progress.NONE);
  }

  /**
   * @param ontology with one, links that another implies are counted and the metrics are also given
   *     without them
   * @param genes the lncRNAs that a time split ranks, in place of the model's own catalogue
   */
  public static Result ofModel(
      Fold fold,
      Model model,
      @Nullable Ontology ontology,
      @Nullable GeneCatalogue genes,
      EvaluationSettings settings,
      Progress progress) {
    FoldEvaluator evaluator =
        new FoldEvaluator(
            fold, ontology, genes == null ? catalogue(model) : genes, settings.protocol());
    Result result = evaluator.model(model, settings, progress.part(0, MODEL_SHARE));
    return withBaseline(result, evaluator, settings, progress);
  }

  /**
   * @param scored has the columns lncrna and disease, and a score for each test pair
   */
  public static Result ofScores(
      Fold fold,
      Table scored,
      @Nullable Ontology ontology,
      @Nullable GeneCatalogue genes,
      EvaluationSettings settings,
      Progress progress) {
    FoldEvaluator evaluator = new FoldEvaluator(fold, ontology, genes, settings.protocol());
    String name = settings.name().isEmpty() ? "scores" : settings.name();
    Result result =
        evaluator.given(
            new GivenScores(name, scored, settings.scoreColumn()),
            settings,
            progress.part(0, MODEL_SHARE));
    return withBaseline(result, evaluator, settings, progress);
  }

  private static @Nullable GeneCatalogue catalogue(Model model) {
    return model.biology().flatMap(index -> index.tables().catalogue()).orElse(null);
  }

  private static Result withBaseline(
      Result result, FoldEvaluator evaluator, EvaluationSettings settings, Progress progress) {
    Result degree = evaluator.degreeProduct(settings, progress.part(MODEL_SHARE, 1));
    if (!result.metrics().text(0, 0).equals(DegreeProduct.NAME)) {
      return result.and(degree);
    } else if (result.get(Metric.AUC_ALL) != degree.get(Metric.AUC_ALL)) {
      throw InputException.of(
          "The name \"%s\" is kept for the degree product of the fold's training Network. Give this"
              + " model another name in Evaluation.",
          DegreeProduct.NAME);
    }
    return result;
  }
}
