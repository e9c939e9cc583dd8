package org.lnclink.report.page;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Source;
import org.lnclink.provenance.Step;
import org.lnclink.report.page.PageTable.Cell;
import org.lnclink.runtime.Words;

/**
 * Where a page's content came from, for notices.html, provenance.html and stages.html.
 *
 * @param moreWarnings the heading of the folded warnings, or empty text
 */
record Origins(
    boolean madeUp,
    List<String> shownWarnings,
    String moreWarnings,
    List<String> foldedWarnings,
    PageTable sources,
    String unchecked,
    List<StageRun> stages) {
  private static final int WARNINGS_SHOWN = 3;

  record StageRun(
      String name,
      String files,
      String version,
      List<String> warnings,
      PageTable facts,
      PageTable settings) {}

  static Origins of(Provenance provenance) {
    List<String> warnings =
        provenance.steps().stream().flatMap(step -> step.warnings().stream()).distinct().toList();
    // The latest stages' warnings bear most directly on the results.
    int folded = warnings.size() <= WARNINGS_SHOWN ? 0 : warnings.size() - WARNINGS_SHOWN + 1;
    return new Origins(
        provenance.isMadeUp(),
        warnings.subList(folded, warnings.size()),
        folded == 0 ? "" : Words.count(folded, "more warning"),
        warnings.subList(0, folded),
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
                new Cell(source.name(), release, ""),
                Cell.of(step.stage()),
                new Cell(source.sha256(), "", "hash")));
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
