package org.lnclink.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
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

  /** The column by which a curve finds its row of metrics, where two models share a name. */
  public static final String ORIGIN = "origin";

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
          Table.Column.number("y"),
          Table.Column.text(ORIGIN));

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

    /** The rows of all, with the provenance of the first. */
    public static Result join(List<Result> parts) {
      return new Result(
          Tables.concatenate(METRIC_COLUMNS, parts.stream().map(Result::metrics).toList()),
          Tables.concatenate(CURVE_COLUMNS, parts.stream().map(Result::curves).toList()),
          Tables.concatenate(SCORE_COLUMNS, parts.stream().map(Result::scores).toList()),
          parts.get(0).provenance);
    }

    /** The model's figure, or NaN where it has none. */
    public double get(Metric metric) {
      return metrics.number(0, metrics.require(metric.column()));
    }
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
    return ofAll(fold, List.of(model), null, ontology, genes, settings, progress);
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
    return ofAll(fold, List.of(), scored, ontology, genes, settings, progress);
  }

  /**
   * The rows of the models, of the scored pairs, and of the degree product. A name in the settings
   * is that of the scored pairs, if there are any.
   */
  public static Result ofAll(
      Fold fold,
      List<Model> models,
      @Nullable Table scored,
      @Nullable Ontology ontology,
      @Nullable GeneCatalogue genes,
      EvaluationSettings settings,
      Progress progress) {
    FoldEvaluator evaluator =
        new FoldEvaluator(
            fold, ontology, genes == null ? catalogue(models) : genes, settings.protocol());
    List<String> names = names(models, scored == null ? settings.name() : "");
    double share = MODEL_SHARE / (models.size() + (scored == null ? 0 : 1));
    List<Result> results = new ArrayList<>();
    for (int k = 0; k < models.size(); k++) {
      results.add(
          evaluator.model(
              models.get(k),
              settings.named(names.get(k)),
              progress.part(k * share, (k + 1) * share)));
    }
    if (scored != null) {
      String name = settings.name().isEmpty() ? "scores" : settings.name();
      results.add(
          evaluator.given(
              new GivenScores(name, scored, settings.scoreColumn()),
              settings,
              progress.part(MODEL_SHARE - share, MODEL_SHARE)));
    }
    Result degree = evaluator.degreeProduct(settings, progress.part(MODEL_SHARE, 1));
    List<Result> namesakes =
        results.stream()
            .filter(one -> one.metrics().text(0, 0).equals(DegreeProduct.NAME))
            .toList();
    if (namesakes.stream().anyMatch(one -> one.get(Metric.AUC_ALL) != degree.get(Metric.AUC_ALL))) {
      throw InputException.of(
          "The name \"%s\" is kept for the degree product of the fold's training Network. Give this"
              + " model another name in Evaluation.",
          DegreeProduct.NAME);
    }
    return namesakes.isEmpty() ? Result.join(results).and(degree) : Result.join(results);
  }

  /** Models of one name are told apart by their traits, and failing that by their place. */
  private static List<String> names(List<Model> models, String given) {
    List<String> plain =
        models.stream().map(model -> given.isEmpty() ? model.name() : given).toList();
    List<String> names = new ArrayList<>(plain);
    for (String name : Set.copyOf(plain)) {
      List<Integer> places =
          IntStream.range(0, models.size()).filter(k -> plain.get(k).equals(name)).boxed().toList();
      List<String> labels =
          Traits.labels(places.stream().map(k -> Traits.of(models.get(k).provenance())).toList());
      for (int k = 0; k < places.size(); k++) {
        boolean alike = Collections.frequency(labels, labels.get(k)) > 1;
        names.set(
            places.get(k),
            name + labels.get(k) + (alike ? " (model " + (places.get(k) + 1) + ")" : ""));
      }
    }
    return names;
  }

  private static @Nullable GeneCatalogue catalogue(List<Model> models) {
    return models.stream()
        .flatMap(model -> model.biology().flatMap(index -> index.tables().catalogue()).stream())
        .findFirst()
        .orElse(null);
  }

  /** The {@link #ORIGIN} of the curves whose row of metrics has this cell of provenance. */
  public static String origin(String packed) {
    // The letter keeps a spreadsheet from reading the hash as a number.
    return "h" + DigestUtils.sha256Hex(packed).substring(0, 12);
  }
}
