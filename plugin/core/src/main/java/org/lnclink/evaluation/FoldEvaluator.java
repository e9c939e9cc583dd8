package org.lnclink.evaluation;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.evaluation.metric.KeptScores;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.metric.ModelScores;
import org.lnclink.evaluation.metric.PairScores;
import org.lnclink.evaluation.metric.Threshold;
import org.lnclink.model.Model;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.Clock;
import org.lnclink.split.Cutoff;
import org.lnclink.split.Exam;
import org.lnclink.split.Fold;
import org.lnclink.split.Folds;
import org.lnclink.split.ImpliedLinks;
import org.lnclink.split.Protocol;
import org.lnclink.store.PackedProvenance;

/** Measures any number of models on one fold. */
final class FoldEvaluator {
  private final Fold fold;
  private final Protocol protocol;
  private final Exam exam;
  private final @Nullable Ontology ontology;

  /** The exam without the pairs that a link implies; null where no ontology covers the diseases. */
  private final @Nullable Exam specific;

  /** Null unless a time split has a gene catalogue. */
  private final @Nullable GenomeExam genome;

  private final Map<String, Object> design = new HashMap<>();
  private Threshold.@Nullable Reference reference;

  FoldEvaluator(
      Fold fold,
      @Nullable Ontology ontology,
      @Nullable GeneCatalogue catalogue,
      Protocol protocol) {
    this.fold = fold;
    this.ontology = ontology;
    this.protocol = protocol;
    exam = fold.exam(protocol);
    if (exam.hidden().size() == 0 || exam.negativeCount() == 0) {
      throw InputException.of(
          "Fold %s has no %s that can be tested: a pair counts only if both its names keep a training link, and no twin of it is one. Hold out whole lncRNAs or diseases instead (split.split).",
          fold.name(), exam.hidden().size() == 0 ? "link" : "unknown pair");
    }
    Cells links = fold.training().cells().union(fold.published().hidden());
    specific =
        ImpliedLinks.of(fold.training(), ontology)
            .map(implied -> exam.without(implied.by(links)))
            .orElse(null);
    genome =
        catalogue == null || fold.until() == null ? null : new GenomeExam(fold, exam, catalogue);
    describe();
  }

  /** The cells that every model's row has alike. */
  private void describe() {
    boolean fair = protocol == Protocol.HELD_OUT;
    design.put(Folds.FOLD, fold.name());
    design.put("protocol", Settings.text(protocol));
    design.put("split", Settings.text(fold.split()));
    design.put("sampling", exam.usesAllPairs() ? "all" : Settings.text(fold.sampling()));
    for (Clock clock : Clock.values()) {
      design.put(clock.column(), Cutoff.cell(fold.until(), clock));
    }
    design.put("training_links", fold.training().cells().size());
    design.put("test_links", exam.hidden().size());
    design.put("test_negatives", exam.negativeCount());
    design.put("fold_id", fold.id());
    design.put(
        "untested_links",
        fold.published().hidden().size()
            - exam.hidden().size()
            + fold.provenance().last().get(Fold.NEW_NAMES).orElse(0));
    if (genome != null) {
      design.put("first_links", genome.firstLinks());
    }
    design.put("twin_links", fair ? fold.twinLinks().size() : 0);
    design.put(
        "untested_negatives",
        fair ? fold.provenance().last().get(Fold.UNTESTED_NEGATIVES).orElse(0) : 0);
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
    if (genome == null) {
      return measure(name, new ModelScores(fold, wide), Map.of(), made, settings, progress);
    }
    Model whole = wide.including(genome.lncrnas(), training.diseases());
    GenomeExam.Result ranked =
        genome.measure(
            new ModelScores(genome.lncrnas(), training.diseases(), whole), progress.part(0, 0.8));
    Evaluation.Result own =
        measure(
            name,
            new ModelScores(fold, wide),
            ranked.figures(),
            made,
            settings,
            progress.part(0.8, 1));
    if (model.biology().isEmpty()) {
      return own;
    }
    // The control: how much of the result needs no knowledge of which disease is asked about.
    Map<Metric, Double> figures = genome.measure(ranked.oneList(), progress.quiet()).figures();
    return own.and(
        measure(name + ", one list", ranked.oneList(), figures, made, settings, progress.quiet()));
  }

  Evaluation.Result given(GivenScores given, EvaluationSettings settings, Progress progress) {
    Provenance.Builder made = start(settings);
    return measure(
        given.name(), given.on(fold, exam, made, progress), Map.of(), made, settings, progress);
  }

  /** The provenance of an evaluation on this fold, so far without sight of any link. */
  private Provenance.Builder start(EvaluationSettings settings) {
    Provenance.Builder made =
        Provenance.of(settings)
            .read(new Provenance(fold.provenance().steps(), List.of(), List.of()));
    if (ontology != null) {
      made.read(ontology);
      if (specific == null) {
        made.warn("Implied links were not looked for: the ontology has none of the diseases.");
      }
    }
    return made;
  }

  /**
   * @param made has read all that lies behind the scores
   */
  private Evaluation.Result measure(
      String name,
      PairScores given,
      Map<Metric, Double> ofGenome,
      Provenance.Builder made,
      EvaluationSettings settings,
      Progress progress) {
    if (protocol == Protocol.LEAKY) {
      made.warn(Severity.SERIOUS, Evaluation.LEAKY_WARNING);
    } else {
      LeakCheck.require(fold, name, made);
    }
    progress.report(0, "Scoring the test pairs");
    Progress quiet = progress.quiet();
    PairScores scores = KeptScores.of(given, fold.training(), exam.ranked().diseases(), quiet);
    Threshold threshold =
        Threshold.choose(exam, scores, () -> reference(settings.seed(), quiet), settings, quiet);
    List<Measurement> measured =
        Stream.of(exam, specific)
            .filter(one -> one != null && one.hidden().size() > 0 && one.negativeCount() > 0)
            .map(
                one ->
                    new Measurement(
                        fold.training(),
                        Objects.requireNonNull(one),
                        scores,
                        threshold.value(),
                        settings,
                        quiet))
            .toList();
    if (scores.complete()) {
      int[] diseases = exam.ranked().diseases();
      AtomicInteger done = new AtomicInteger();
      Parallel.run(
          diseases.length,
          k -> {
            progress.report((double) done.getAndIncrement() / diseases.length, "Ranking all pairs");
            double[] column = scores.ofDisease(diseases[k], quiet);
            measured.forEach(one -> one.rank(diseases[k], column));
          });
    }
    Map<Metric, Double> figures = new EnumMap<>(Metric.class);
    figures.putAll(ofGenome);
    Provenance provenance = made.build();
    String packed =
        PackedProvenance.pack(
            new Provenance(provenance.steps(), List.of(), provenance.unchecked()));
    Table.Builder curves = Table.builder(Evaluation.CURVE_COLUMNS);
    for (int m = 0; m < measured.size(); m++) {
      measured.get(m).putHeadline(m == 0 ? Metric.HEADLINE : Metric.SPECIFIC, figures);
      measured
          .get(m)
          .addCurves(
              curves,
              List.of(name, fold.name(), Settings.text(protocol)),
              m == 0 ? "" : "-specific",
              Evaluation.origin(packed));
    }
    measured.get(0).putOthers(figures);
    if (specific != null) {
      figures.put(
          Metric.IMPLIED_SHARE,
          (double) (exam.hidden().size() - specific.hidden().size()) / exam.hidden().size());
    }
    return new Evaluation.Result(
        row(name, figures, settings.k(), threshold, provenance, packed),
        curves.build(),
        scoreRows(name, scores, settings.scores(), quiet),
        provenance);
  }

  private Threshold.Reference reference(long seed, Progress progress) {
    if (reference == null) {
      reference = Threshold.Reference.of(fold, exam, seed, progress);
    }
    return reference;
  }

  private Table row(
      String name,
      Map<Metric, Double> figures,
      int k,
      Threshold threshold,
      Provenance provenance,
      String packed) {
    Map<String, Object> cells = new HashMap<>(design);
    figures.forEach((metric, value) -> cells.put(metric.column(), value));
    cells.put("model", name);
    cells.put("k", k);
    cells.put("threshold", threshold.value());
    cells.put("threshold_rule", Settings.text(threshold.rule()));
    cells.put("not_checked", String.join("; ", provenance.unchecked()));
    cells.put("tuned", provenance.latest(Evaluation.TUNED).orElse(""));
    cells.put("provenance", packed);
    return Table.builder(Evaluation.METRIC_COLUMNS)
        .row(Evaluation.METRIC_COLUMNS.stream().map(column -> cells.get(column.name())).toArray())
        .build();
  }

  private Table scoreRows(String name, PairScores scores, PairChoice which, Progress progress) {
    PairChoice possible = which == PairChoice.ALL && !scores.complete() ? PairChoice.TEST : which;
    Memory.require(
        "A table of every ranked pair's score",
        possible == PairChoice.ALL ? exam.candidateCount() * Evaluation.BYTES_A_SCORE : 0,
        "Or keep only the test pairs' scores (evaluation.scores).");
    Cells pairs = possible.of(exam);
    double[] values = scores.of(pairs, progress);
    Table.Builder table = Table.builder(Evaluation.SCORE_COLUMNS);
    for (int k = 0; k < values.length; k++) {
      int lncrna = pairs.rowOf(k);
      int disease = pairs.columnOf(k);
      table
          .cell(fold.name())
          .cell(fold.training().lncrnas().get(lncrna))
          .cell(fold.training().diseases().get(disease))
          .cell(values[k])
          .cell(exam.hidden().contains(lncrna, disease) ? 1 : 0)
          .cell(name);
    }
    return table.build();
  }
}
