package org.lnclink.report.page;

import java.util.List;
import java.util.Map;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Source;
import org.lnclink.provenance.Step;
import org.lnclink.report.page.Html.Cell;
import org.lnclink.runtime.Words;

/** The parts of a page that say where its content came from. */
final class Origins {
  private static final int WARNINGS_SHOWN = 3;

  private Origins() {}

  /** What the reader must know before the results: made-up data, and every stage's warnings. */
  static void notices(Html html, Provenance provenance) {
    if (provenance.isMadeUp()) {
      html.alarm(
          "Made-up example.",
          "The names, links and papers behind this page are generated. They say nothing about"
              + " real biology.");
    }
    List<String> warnings =
        provenance.steps().stream().flatMap(step -> step.warnings().stream()).distinct().toList();
    if (warnings.size() <= WARNINGS_SHOWN) {
      warnings.forEach(html::notice);
      return;
    }
    // The latest stages' warnings bear most directly on the results.
    int folded = warnings.size() - WARNINGS_SHOWN + 1;
    warnings.subList(folded, warnings.size()).forEach(html::notice);
    html.folded(
        Words.count(folded, "more warning"),
        () -> warnings.subList(0, folded).forEach(html::notice));
  }

  static void section(Html html, Provenance provenance) {
    html.heading("Provenance");
    sources(html, provenance);
    if (!provenance.unchecked().isEmpty()) {
      html.paragraph(
          "These came as plain numbers, so it is not known which links they have seen: "
              + String.join("; ", provenance.unchecked())
              + ".");
    }
    html.element("h3", "", "Stages, earliest first");
    steps(html, provenance);
  }

  static void sources(Html html, Provenance provenance) {
    html.table(
        List.of("Input", "First read by", "SHA-256"),
        provenance.steps().stream()
            .flatMap(step -> step.sources().stream())
            .distinct()
            .map(source -> sourceRow(source, provenance))
            .toList());
  }

  private static List<Cell> sourceRow(Source source, Provenance provenance) {
    Step reader =
        provenance.steps().stream()
            .filter(step -> step.sources().contains(source))
            .findFirst()
            .orElseThrow();
    String release = reader.get(Source.RELEASE).orElse("");
    return List.of(
        new Cell(source.name(), release.isEmpty() ? "" : "release " + release, ""),
        Cell.of(reader.stage()),
        new Cell(source.sha256(), "", "hash"));
  }

  static void steps(Html html, Provenance provenance) {
    for (Step step : provenance.steps()) {
      String files = String.join(", ", step.sources().stream().map(Source::name).toList());
      html.folded(
          step.stage() + (files.isEmpty() ? "" : ": " + files),
          () -> {
            step.warnings().forEach(html::notice);
            html.paragraph("Run by LncLink " + step.version() + ".");
            pairs(html, "Found", step.facts());
            pairs(html, "Setting", step.settings());
            if (step.facts().isEmpty() && step.settings().isEmpty()) {
              html.paragraph("This stage has no settings.");
            }
          });
    }
  }

  static void pairs(Html html, String header, Map<String, String> values) {
    html.table(
        List.of(header, "Value"),
        values.entrySet().stream()
            .map(
                entry ->
                    List.of(
                        Cell.of(entry.getKey()),
                        Cell.of(entry.getValue().isEmpty() ? "–" : entry.getValue())))
            .toList());
  }
}
