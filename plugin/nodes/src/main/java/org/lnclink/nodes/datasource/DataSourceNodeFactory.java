package org.lnclink.nodes.datasource;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.knime.core.node.workflow.NodeContext;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.io.source.Cache;
import org.lnclink.io.source.Download;
import org.lnclink.io.source.PublicSource;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.DataSourceDialog;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Run;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.pipeline.DataSource;
import org.lnclink.pipeline.DataSourceSettings;

public final class DataSourceNodeFactory extends StageNodeFactory {
  private static final Output<Table> ASSOCIATIONS =
      Output.of(Table.class, "Associations", "The export as it is, for Association Network.");
  private static final Output<Ontology> ONTOLOGY =
      Output.of(
          Ontology.class,
          "Ontology",
          "For Association Network. It has no terms where none is chosen.");
  private static final Output<Table> GENES =
      Output.of(Table.class, "Genes", "The table of a gene catalogue.");
  private static final Output<Table> PROFILES =
      Output.of(Table.class, "Profiles", "The table of profiles.");
  private static final Output<Table> SOURCES =
      Output.table(
          "Sources",
          "Each input's address, date and hash, with its terms and what to cite.",
          DataSource.COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(DataSourceDialog::new, Role.SOURCE)
          .describe(
              "Downloads real links, an ontology, genes and expression from their publishers.",
              """
              It also opens your own files or addresses. Nothing is
              downloaded until you choose it. Downloads are kept on this machine and use KNIME's proxy.

              The workflow keeps each download's hash in its data folder, and this node warns when it
              gets other bytes, as it may on another machine.

              """
                  + Arrays.stream(PublicSource.values())
                      .map(PublicSource::notice)
                      .collect(Collectors.joining("\n\n")))
          .keywords(
              "download",
              "LncRNADisease",
              "Lnc2Cancer",
              "HMDD",
              "OBO",
              "MeSH",
              "MONDO",
              "GENCODE",
              "HGNC",
              "GTEx")
          .general()
          .outputs(ASSOCIATIONS, ONTOLOGY, GENES, PROFILES, SOURCES)
          .configure((wiring, settings) -> source().check(settings))
          .execute(DataSourceNodeFactory::read);

  public DataSourceNodeFactory() {
    super(NODE);
  }

  private static void read(Run run, DataSourceSettings settings) {
    DataSource.Result result = source().read(settings, run.progress());
    run.set(ASSOCIATIONS, result.associations());
    run.set(ONTOLOGY, result.ontology());
    run.set(GENES, result.genes());
    run.set(PROFILES, result.profiles());
    run.set(SOURCES, result.sources());
    run.madeBy(result.provenance());
  }

  private static DataSource source() {
    return new DataSource(
        Cache.standard(),
        Download.STANDARD,
        () ->
            NodeContext.getContext()
                .getWorkflowManager()
                .getContextV2()
                .getExecutorInfo()
                .getLocalWorkflowPath());
  }
}
