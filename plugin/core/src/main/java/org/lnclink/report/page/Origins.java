package org.lnclink.report.page;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Retrieval;
import org.lnclink.provenance.Severity;
import org.lnclink.provenance.Source;
import org.lnclink.provenance.Step;
import org.lnclink.provenance.Warning;
import org.lnclink.report.page.PageTable.Cell;
import org.lnclink.runtime.Words;
import org.lnclink.settings.Settings;

/**
 * Where a page's content came from, for notices.html, provenance.html and stages.html.
 *
 * @param moreWarnings the heading of the folded warnings, or empty text
 */
record Origins(
    boolean madeUp,
    List<Notice> shownWarnings,
    String moreWarnings,
    List<Notice> foldedWarnings,
    PageTable sources,
    String unchecked,
    List<StageRun> stages) {
  private static final int WARNINGS_SHOWN = 3;

  record Notice(String severity, String text) {}

  record StageRun(
      String name,
      String files,
      String version,
      List<String> warnings,
      PageTable facts,
      PageTable settings) {}

  static Origins of(Provenance provenance) {
    List<Warning> all = provenance.warnings();
    List<Notice> warnings =
        all.stream().map(one -> new Notice(Settings.text(one.severity()), one.text())).toList();
    int serious = (int) all.stream().filter(one -> one.severity() == Severity.SERIOUS).count();
    int shown = all.size() <= WARNINGS_SHOWN ? all.size() : Math.max(serious, WARNINGS_SHOWN - 1);
    return new Origins(
        provenance.isMadeUp(),
        warnings.subList(0, shown),
        shown == all.size() ? "" : Words.count(all.size() - shown, "more warning"),
        warnings.subList(shown, all.size()),
        sources(provenance),
        String.join("; ", provenance.unchecked()),
        provenance.steps().stream().map(Origins::run).toList());
  }

  private static PageTable sources(Provenance provenance) {
    Map<Source, List<Cell>> rows = new LinkedHashMap<>();
    for (Step step : provenance.steps()) {
      String release = step.get(Source.RELEASE).map(name -> "release " + name).orElse("");
      for (Source source : step.sources()) {
        rows.putIfAbsent(
            source,
            List.of(
                new Cell(
                    source.name(),
                    source
                        .retrieval()
                        .map(
                            got ->
                                (release + " from " + got.address() + " on " + got.date()).strip())
                        .orElse(release),
                    ""),
                Cell.of(step.stage()),
                new Cell(
                    source.retrieval().map(Retrieval::sha256).orElse(source.sha256()),
                    "",
                    "hash")));
      }
    }
    return PageTable.of(List.of("Input", "First read by", "SHA-256"), List.copyOf(rows.values()));
  }

  private static StageRun run(Step step) {
    return new StageRun(
        step.stage(),
        step.sources().stream().map(Source::name).collect(Collectors.joining(", ")),
        step.version(),
        step.warnings(),
        PageTable.pairs("Found", step.facts()),
        PageTable.pairs("Setting", step.settings()));
  }
}
