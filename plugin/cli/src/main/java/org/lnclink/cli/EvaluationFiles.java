package org.lnclink.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.lnclink.evaluation.CrossValidation;
import org.lnclink.evaluation.Job;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.evaluation.summary.SummaryText;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.report.page.EvaluationPage;
import org.lnclink.report.page.MethodsText;
import org.lnclink.store.Store;

/** What evaluate and combine leave in a folder, and say. */
record EvaluationFiles(Function<String, Path> place) {
  /** What combine reads. */
  static final String JOB = "evaluation.lnclink";

  private static final List<String> NAMES =
      List.of(
          "metrics.tsv",
          "means.tsv",
          "comparisons.tsv",
          "curves.tsv",
          "scores.tsv",
          "folds.tsv",
          "training.tsv",
          "methods.txt",
          "report.html",
          JOB);

  /** Checks every place before any work is done. */
  static EvaluationFiles in(Function<String, Path> place) {
    List<Path> places = NAMES.stream().map(place).toList();
    return new EvaluationFiles(name -> places.get(NAMES.indexOf(name)));
  }

  void write(Job job, Terminal terminal) {
    CrossValidation.Result result = job.result();
    SummarySettings settings = job.provenance().settings(SummarySettings.class).orElseThrow();
    Summary summary =
        Summary.of(result.metrics(), result.curves(), settings, terminal.quiet())
            .after(job.provenance());
    new OutputFiles()
        .table(place.apply("metrics.tsv"), summary.metrics())
        .table(place.apply("means.tsv"), summary.means())
        .table(place.apply("comparisons.tsv"), summary.comparisons())
        .table(place.apply("curves.tsv"), summary.curves())
        .table(place.apply("scores.tsv"), result.scores())
        .table(place.apply("folds.tsv"), result.folds())
        .table(place.apply("training.tsv"), result.training())
        .text(place.apply("methods.txt"), MethodsText.of(summary) + "\n")
        .text(place.apply("report.html"), EvaluationPage.html(summary))
        .add(place.apply(JOB), out -> Store.write(job, out))
        .write();
    terminal.warn(summary.provenance());
    SummaryText.notes(summary).forEach(terminal::note);
    terminal.print(SummaryText.figures(summary));
    terminal.note(
        "Wrote "
            + place.apply("report.html")
            + ", with metrics.tsv and the other tables beside it");
  }
}
