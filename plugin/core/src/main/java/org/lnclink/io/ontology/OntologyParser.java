package org.lnclink.io.ontology;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Delimited;
import org.lnclink.io.table.FileKind;
import org.lnclink.io.table.Lines;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.Progress;

/** Reads the lines of an OBO or MeSH file, or a child/parent table. */
public final class OntologyParser {
  private OntologyParser() {}

  public static Ontology parse(Table input, OntologySettings settings, Progress progress) {
    List<String> lines = input.columns().size() == 1 ? Lines.of(input) : joined(input);
    FileKind kind = FileKind.of(lines);
    Terms terms = new Terms(input.name());
    String format;
    String release = "";
    if (kind == FileKind.OBO) {
      format = "OBO";
      release = Obo.read(lines, terms, progress);
    } else if (MeshDescriptors.isAscii(lines)) {
      format = "MeSH descriptors";
      new MeshDescriptors(terms).readAscii(lines, progress);
    } else if (MeshDescriptors.isXml(lines)) {
      format = "MeSH descriptors";
      new MeshDescriptors(terms).readXml(input.name(), lines, progress);
    } else if (MeshDescriptors.isTable(input, lines) && settings.parentColumn().isBlank()) {
      format = "MeSH table";
      new MeshDescriptors(terms).readTable(new CellGrid(Delimited.cells(input)), progress);
    } else if (MeshTrees.recognises(lines)) {
      format = "MeSH trees";
      MeshTrees.read(input.name(), lines, terms, progress);
    } else if (kind != null) {
      throw kind.insteadOf(input.name(), "an OBO file, MeSH trees or a child/parent table");
    } else {
      format = "child/parent table";
      ParentTable.read(new CellGrid(Delimited.cells(input)), settings, terms, progress);
    }
    release = settings.release().isBlank() ? release : settings.release().strip();
    return terms.build(
        Provenance.of(settings)
            .source(input.source())
            .fact("format", format)
            .fact(Source.RELEASE, release.isEmpty() ? "not stated" : release),
        progress);
  }

  /** The rows as lines again, for MeSH trees that a reader has split at the semicolon. */
  private static List<String> joined(Table input) {
    CellGrid grid = new CellGrid(input);
    List<String> lines = new ArrayList<>();
    for (int r = 0; r < grid.height() && grid.width() <= 2; r++) {
      lines.add(String.join(";", grid.row(r)));
    }
    return lines;
  }

  /** The headers of a table of children and parents, under their settings' keys. */
  public static Map<String, String> recognised(Table input) {
    return input.columns().size() == 1 ? Map.of() : ParentTable.recognised(new CellGrid(input));
  }
}
