package org.lnclink.report.page;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lnclink.data.Rows;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Source;
import org.lnclink.provenance.Step;
import org.lnclink.report.plot.EvaluationPlots;
import org.lnclink.runtime.Words;
import org.lnclink.settings.Settings;
import org.lnclink.split.HoldOutSettings;
import org.lnclink.split.Split;
import org.lnclink.split.SplitSettings;

/** A paragraph for a paper's methods, which says only what an evaluation's records say. */
public final class MethodsText {
  private final Summary summary;
  private final Provenance provenance;
  private final Rows rows;

  /** One row for each fold. */
  private final Rows folds;

  private final StringJoiner text = new StringJoiner(" ");

  private MethodsText(Summary summary) {
    this.summary = summary;
    provenance = summary.provenance();
    rows = EvaluationPlots.foldRows(summary.metrics());
    folds = EvaluationPlots.oncePerFold(rows);
  }

  /** One line of plain text. */
  public static String of(Summary summary) {
    MethodsText methods = new MethodsText(summary);
    methods.data();
    methods.split();
    methods.models();
    methods.leaks();
    methods.statistics();
    return methods.text.toString().replaceAll("\\p{Cc}+", " ");
  }

  private void say(String format, Object... arguments) {
    text.add(Words.format(format, arguments));
  }

  private static String listed(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** A model's name may hold commas. */
  private static String quoted(List<String> models) {
    return listed(models.stream().map(name -> '"' + name + '"').toList());
  }

  private void data() {
    say(
        "Link prediction was evaluated with LncLink %s%s.",
        listed(provenance.steps().stream().map(Step::version).distinct().toList()),
        provenance.isMadeUp() ? " on its made-up example data" : "");
    Map<Source, String> inputs = new LinkedHashMap<>();
    for (Step step : provenance.steps()) {
      String release = step.get(Source.RELEASE).map(name -> "release " + name + ", ").orElse("");
      step.sources()
          .forEach(
              source ->
                  inputs.putIfAbsent(
                      source,
                      Words.format(
                          "%s (%sSHA-256 %.12s)", source.name(), release, source.sha256())));
    }
    if (!inputs.isEmpty()) {
      say("It read %s.", listed(List.copyOf(inputs.values())));
    }
  }

  private void split() {
    int count = folds.list().size();
    Split split = Settings.choice(Split.class, folds.list().get(0).text("split"));
    String design =
        switch (split) {
          case PAIRS, SINGLE -> "Known links were held out";
          case DISEASES -> "Whole diseases were held out with all their links";
          case LNCRNAS -> "Whole RNAs were held out with all their links";
          case TIME ->
              Words.format(
                  "Models were trained on the links reported up to %s, and tested on links first reported later%s,",
                  EvaluationPlots.cutoffs(folds),
                  count > 1 ? " (up to the next cut-off, where there is one)" : "");
        };
    String drawn =
        provenance
            .settings(SplitSettings.class)
            .filter(unused -> split != Split.TIME)
            .map(
                own ->
                    Words.format(
                        " drawn at random (seed %d%s)",
                        own.seed(), own.repeats() > 1 ? ", " + own.repeats() + " repeats" : ""))
            .orElse("");
    say(
        "%s in %s%s, with %s%,.0f training links and %,.0f test links.",
        design,
        Words.count(count, "fold"),
        drawn,
        count > 1 ? "on average " : "",
        folds.mean("training_links"),
        folds.mean("test_links"));
    if (folds.mean("untested_links") > 0) {
      say(
          "A further %,.0f held-out links%s were not tested, because training had no link for one of their names, or had the same link under another name.",
          folds.mean("untested_links"), count > 1 ? " a fold" : "");
    }
    if (provenance
        .settings(HoldOutSettings.class)
        .filter(HoldOutSettings::dropImplied)
        .isPresent()) {
      say(
          "Links implied by a link to a more specific disease were removed from both training and test.");
    }
    String sampling = folds.list().get(0).text("sampling");
    say(
        "For AUC and AUPR (average precision), test links were ranked against %s%s.",
        sampling.equals("all")
            ? "all unknown pairs"
            : Words.format(
                "%,.0f sampled unknown pairs (%s)", folds.mean("test_negatives"), sampling),
        has(Metric.AUC_ALL)
            ? "; the all-pairs figures and recall@10 rank every candidate pair that is not a training link"
            : "");
    if (summary.leading().equals(Metric.SPECIFIC)) {
      say(
          "The main figures leave out the pairs that a link to a more specific disease implies (%s of the test links).",
          Words.percent(folds.mean(Metric.IMPLIED_SHARE.column())));
    }
    if (has(Metric.FIRST_AT_100)) {
      say(
          "First links, those of a gene with no earlier link, were ranked among all such genes of the catalogue and pooled over diseases; a model's \"one list\" control gives all diseases one order.");
    }
  }

  private boolean has(Metric metric) {
    return rows.stream().anyMatch(row -> row.has(metric.column()));
  }

  private void models() {
    say(
        "The models were %s. The degree model scores a pair by the product of its two names' numbers of training links.",
        quoted(EvaluationPlots.entrants(rows)));
    Map<String, List<String>> users = new LinkedHashMap<>();
    summary
        .models()
        .forEach(
            (model, made) ->
                made.steps().stream()
                    .filter(MethodsText::shapesScores)
                    .map(MethodsText::changes)
                    .distinct()
                    .forEach(
                        changes ->
                            users
                                .computeIfAbsent(changes, unused -> new ArrayList<>())
                                .add(model)));
    List<String> changed = new ArrayList<>();
    users.forEach(
        (changes, models) ->
            changed.add(
                changes
                    + (models.size() < summary.models().size() ? " for " + quoted(models) : "")));
    if (!summary.models().isEmpty()) {
      say(
          "LncLink's settings were its defaults%s.",
          changed.isEmpty() ? "" : ", except in " + String.join("; ", changed));
    }
    for (String entrant : EvaluationPlots.entrants(rows)) {
      List<String> choices =
          rows
              .where(row -> EvaluationPlots.entrant(row).equals(entrant) && row.has("tuned"))
              .stream()
              .map(row -> "fold " + row.text("fold") + ": " + row.text("tuned"))
              .toList();
      if (!choices.isEmpty()) {
        say(
            "For %s, settings were chosen in each fold on inner folds of its training links (%s).",
            entrant, String.join("; ", choices));
      }
    }
  }

  /** The settings of the test itself are told in words. */
  private static boolean shapesScores(Step step) {
    return !step.changed().isEmpty()
        && Stream.of(SplitSettings.class, HoldOutSettings.class, EvaluationSettings.class)
            .noneMatch(type -> Settings.stage(type).key().equals(step.key()));
  }

  private static String changes(Step step) {
    return step.changed().stream()
        .map(key -> key + " = " + step.settings().get(key))
        .collect(Collectors.joining(", ", step.stage() + " (", ")"));
  }

  private void leaks() {
    Rows leaky = rows.where(EvaluationPlots::isLeaky);
    if (!leaky.isEmpty()) {
      say(
          "The figures of %s follow the published protocol, in which features may be computed from all links, test links included, and so overstate accuracy.",
          quoted(leaky.distinct("model")));
    }
    Rows heldOut = rows.where(row -> !EvaluationPlots.isLeaky(row));
    List<String> unchecked = heldOut.distinct("not_checked");
    if (!unchecked.isEmpty()) {
      say(
          "Whether test links went into the following could not be checked: %s.",
          String.join("; ", unchecked));
    }
    if (!heldOut.isEmpty()) {
      say(
          "%s that depends on links was computed from each fold's training links alone.",
          unchecked.isEmpty() && leaky.isEmpty() ? "Everything" : "Everything else");
    }
  }

  private void statistics() {
    if (folds.list().size() < 2) {
      say("With one fold, no intervals or tests were computed.");
      return;
    }
    say(
        "Figures are means over folds, with %s confidence intervals from Nadeau and Bengio's corrected resampled t statistic.",
        Words.percent(provenance.settings(SummarySettings.class).orElseThrow().confidence()));
    if (summary.comparisons().size() > 0) {
      say(
          "Models were compared by the same statistic on their differences, paired by fold (two-sided), with Holm's adjustment within each metric.");
    }
  }
}
