package org.lnclink.scenarios.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.knime.core.node.BufferedDataTable;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;
import org.lnclink.scenarios.examples.Canvas;
import org.lnclink.scenarios.pipelines.Readers;

/** Tables as KNIME's readers deliver them: with RowIDs, missing cells, other types, or no rows. */
public final class Tables implements Scenario {
  private static final String MATRIX = "name,gout,ague\nH19,1,0\nXIST,1,1\nMEG3,0,1\n";

  /** CSV Reader's setting in KNIME 5.8, and in later versions. */
  private static final String ROW_IDS = "settings/has_row_id";

  private static final String LATER_ROW_IDS =
      "csvReaderParameters/firstColumnContainsRowIdsParams/firstColumnContainsRowIds";

  private Path folder;
  private Workflow workflow;

  @Override
  public void run(Path scratch, List<String> arguments) throws Exception {
    folder = scratch;
    try (Workflow created = Workflow.create(folder.resolve("tables"))) {
      workflow = created;
      namesMayBeRowIds();
      thePredictorKeepsItsInputAsItIs();
      faultsNameTheirPlace();
    }
  }

  private Output csv(String text, boolean rowIds) throws Exception {
    Path file = Files.writeString(Files.createTempFile(folder, "table", ".csv"), text);
    Node reader = Readers.table(workflow, file).node();
    String key = Everything.model(reader).containsKey("settings") ? ROW_IDS : LATER_ROW_IDS;
    return reader.set(key, rowIds).out();
  }

  private Node add(String name, Output... inputs) throws Exception {
    return workflow.add(Canvas.factory(name), inputs);
  }

  private void namesMayBeRowIds() throws Exception {
    Node inColumn = add("ToTable", add("AssociationNetwork", csv(MATRIX, false)).out());
    Node inRowIds = add("ToTable", add("AssociationNetwork", csv(MATRIX, true)).out());
    Node similarity =
        add(
            "ToTable",
            add("TableToSimilarity", csv("name,gout,ague\ngout,1,0.5\nague,0.5,1\n", true)).out());
    workflow.execute();

    assertThat(inRowIds.out().rows()).hasSize(5).isEqualTo(inColumn.out().rows());
    assertThat(similarity.out().rows())
        .containsExactly(
            List.of("disease", "ague", "gout"),
            List.of("ague", "1.0", "0.5"),
            List.of("gout", "0.5", "1.0"));
  }

  private void thePredictorKeepsItsInputAsItIs() throws Exception {
    Node model = add("Baseline", add("AssociationNetwork", csv(MATRIX, false)).out());
    Output pairs =
        csv("id,lncrna,disease,reads\nfirst,H19,ague,9007199254740993\nsecond,,gout,\n", true);
    Node predictor = add("Predictor", model.out(), pairs);
    workflow.execute();

    assertThat(predictor.out().rows().get(1))
        .startsWith("H19", "ague", "9007199254740993")
        .last()
        .isNotEqualTo("");
    assertThat(predictor.out().rows().get(2)).containsExactly("", "gout", "", "");
    assertThat((BufferedDataTable) predictor.out().value())
        .extracting(row -> row.getKey().getString())
        .containsExactly("first", "second");
    assertThat(predictor.message()).contains("No score for 1 pair");
  }

  private void faultsNameTheirPlace() throws Exception {
    Node empty = add("AssociationNetwork", csv("lncrna,disease\n", false));
    Node gap = add("TableToSimilarity", csv("name,gout,ague\ngout,1,\nague,0.5,1\n", false));
    Node unnamed =
        add("AssociationNetwork", csv("lncrna,disease\nH19,gout\n,ague\nXIST,ague\n", false));
    Output network = add("AssociationNetwork", add("ExampleData").out()).out();
    Output diseases = add("GipSimilarity", network).set("side", "disease").out();
    Node wrongSide = add("Nafs", network, diseases, diseases);
    assertThat(wrongSide.message()).contains("needs lncRNAs", "Connect Functional Similarity");
    assertThat(workflow.tryToExecute()).isFalse();

    assertThat(empty.message()).contains("Associations table: it has no rows");
    assertThat(gap.message()).contains("Matrix table, row", "empty cell");
    assertThat(unnamed.out(1).rows()).hasSize(2);
    assertThat(unnamed.out(1).rows().get(1)).contains("1", "ague");
  }
}
