package org.lnclink.scenarios.pipelines;

import java.nio.file.Path;
import java.util.Map;
import org.lnclink.scenarios.KnimeNodes;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Workflow;

/** KNIME's own readers, set to a file. */
public final class Readers {
  private static final String FILE = "settings/file_selection/path/path";

  /** Later versions of CSV Reader keep all their settings under this key. */
  private static final String CSV = "csvReaderParameters";

  private Readers() {}

  /** Reads a workbook, a .csv file, or else tab-separated text. */
  public static Node.Output table(Workflow workflow, Path file) throws Exception {
    String path = file.toAbsolutePath().toString();
    if (path.matches(".*\\.xlsx?")) {
      return workflow.add(KnimeNodes.EXCEL_READER).set(FILE, path).out();
    }
    String delimiter = path.matches(".*\\.csv(\\.gz)?") ? "," : "\t";
    Node reader = workflow.add(KnimeNodes.CSV_READER);
    if (!reader.settings().getNodeSettings("model").containsKey(CSV)) {
      return reader.set(Map.of(FILE, path, "settings/column_delimiter", delimiter)).out();
    }
    return reader
        .set(
            Map.of(
                CSV + "/multiFileSelectionParams/source/path/path", path,
                CSV + "/csvFormatParams/columnDelimiter", delimiter))
        .out();
  }

  public static Node.Output lines(Workflow workflow, Path file) throws Exception {
    return workflow
        .add(KnimeNodes.LINE_READER)
        .set(Map.of(FILE, file.toAbsolutePath().toString(), "settings/use_column_header", false))
        .out();
  }
}
