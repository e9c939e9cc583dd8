package org.lnclink.scenarios.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.lnclink.scenarios.KnimeNodes;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;
import org.lnclink.scenarios.examples.Canvas;

/**
 * Files that come and go. The arguments are the address of a workbook of links, a model that the
 * command line saved, and the place for one that Model Writer saves.
 */
public final class Exchange implements Scenario {
  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    System.setProperty("lnclink.downloads", folder.resolve("downloads").toString());
    try (Workflow workflow = Workflow.create(folder.resolve("exchange"))) {
      Node source = workflow.add(Canvas.factory("DataSource"));
      assertThat(source.message()).contains("Choose a source");
      source.set(Map.of("associations", "file-or-url", "associationsFile", arguments.get(0)));
      Node network = workflow.add(Canvas.factory("AssociationNetwork"), source.out());
      Node model = workflow.add(Canvas.factory("Baseline"), network.out());
      Node ranker = workflow.add(Canvas.factory("CandidateRanker"), model.out(), source.out(1));
      workflow
          .add(KnimeNodes.MODEL_WRITER, model.out())
          .set("filechooser/path/path", arguments.get(2))
          .set("filechooser/if_path_exists", "overwrite");
      Node saved =
          workflow.add(KnimeNodes.MODEL_READER).set("filechooser/path/path", arguments.get(1));
      Node candidates = workflow.add(Canvas.factory("CandidateRanker"), saved.out());
      Node graph = workflow.add(Canvas.factory("Neighbourhood"), saved.out(), candidates.out());
      workflow.execute();

      assertThat(source.message()).isEmpty();
      assertThat(ranker.out(2).rows().get(1).get(0)).contains(arguments.get(0) + " on 20");
      assertThat(graph.out(1).rows()).filteredOn(edge -> edge.contains("candidate")).hasSize(5);
      assertThat(graph.out(2).rows().get(1).get(0))
          .startsWith("<?xml")
          .contains("<graphml", ">known<");

      // As if the workflow came from someone whose download had other bytes.
      Path ledger = folder.resolve("exchange/data/lnclink-downloads.tsv");
      Files.writeString(
          ledger, Files.readString(ledger).replaceFirst("[0-9a-f]{64}", "0".repeat(64)));
      workflow.manager().resetAndConfigureAll();
      workflow.execute();
      assertThat(source.message()).contains("gave other bytes");
    }
  }
}
