package org.lnclink.nodes.reportwriter;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.knime.core.node.workflow.NodeContext;
import org.lnclink.data.Table;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.ReportFileDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.Run;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ReportFileSettings;
import org.lnclink.runtime.InputException;

public final class ReportWriterNodeFactory extends StageNodeFactory {
  private static final Input<Table> REPORT =
      Input.table(
          "Report",
          "The Report of Candidate Ranker or Evaluation Summary, or the GraphML of Neighbourhood.");
  private static final List<Table.Column> COLUMNS = List.of(Table.Column.text("file"));
  private static final Output<Table> WRITTEN =
      Output.table("File", "The full path of the file.", COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(ReportFileDialog::new, Role.VISUALIZER)
          .describe(
              "Saves a report as an HTML file that opens in any browser.",
              """
              It writes the file each time that the workflow runs, to pass on to people without KNIME.
              To save a page just once, use the button at the top of its view.
              """)
          .general()
          .keywords("HTML", "GraphML", "save", "export")
          .inputs(REPORT)
          .outputs(WRITTEN)
          .configure(ReportWriterNodeFactory::check)
          .execute(ReportWriterNodeFactory::write);

  public ReportWriterNodeFactory() {
    super(NODE);
  }

  private static void check(PortSpecs wiring, ReportFileSettings settings) {
    path(settings);
  }

  private static Path path(ReportFileSettings settings) {
    if (settings.file().isBlank()) {
      throw new InputException("Give the file to write.");
    }
    try {
      return Path.of(settings.file().strip());
    } catch (InvalidPathException e) {
      throw new InputException(
          "\"" + settings.file() + "\" is not a path (" + e.getReason() + ").", e);
    }
  }

  private static void write(Run run, ReportFileSettings settings) {
    Table report = run.get(REPORT);
    if (report.size() != 1 || report.columns().size() != 1) {
      throw new InputException(
          "A report is a table of one cell. Connect a node's Report or GraphML output.");
    }
    Path given = path(settings);
    Path file =
        given.isAbsolute()
            ? given
            : NodeContext.getContext()
                .getWorkflowManager()
                .getContextV2()
                .getExecutorInfo()
                .getLocalWorkflowPath()
                .resolve(given);
    run.progress().report(0.5, "Writing " + file);
    run.progress().check();
    if (!settings.replace() && Files.exists(file)) {
      throw InputException.of(
          "%s exists. Choose another file, or tick \"Replace an existing file\".", file);
    }
    new OutputFiles().text(file, report.text(0, 0)).write();
    run.set(WRITTEN, Table.builder(COLUMNS).row(file.toString()).build());
  }
}
