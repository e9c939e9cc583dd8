package org.lnclink.scenarios.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;
import org.lnclink.scenarios.examples.Canvas;

/** Twenty deliberate mistakes, in a workflow of which only the network has been computed. */
public final class Mistakes implements Scenario {
  private Canvas on;
  private int early;
  private final Map<Node, String> late = new LinkedHashMap<>();

  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    try (Workflow workflow = Workflow.create(folder.resolve("mistakes"))) {
      on = new Canvas(workflow);
      Node data = add("ExampleData");
      Output all = add("AssociationNetwork", data.out()).out();
      workflow.execute();
      make(data, all);
      workflow.tryToExecute();
      late.forEach((node, says) -> assertThat(node.message()).contains(says));
      System.out.println(early + " flagged before execution, " + late.size() + " by it");
      assertThat(early).isGreaterThanOrEqualTo(15);
      assertThat(early + late.size()).isEqualTo(20);
    }
  }

  private void make(Node data, Output all) throws Exception {
    Output semantic =
        add("SemanticSimilarity", all, add("OntologyParser", data.out(1)).out()).out();
    Output lncrnaGip = add("GipSimilarity", all).out();
    Output gip = add("GipSimilarity", all).set("side", "disease").out();
    Node nafs = add("Nafs", all, lncrnaGip, semantic);
    Output single = add("Partitioner", all).set("split", "single").out();
    Node fold = add("HoldOut", all, single);
    Output ofAll = add("Baseline", all).out();
    Output ofFold = add("Baseline", fold.out()).out();
    Node evaluation = add("Evaluation", fold.out(1), ofFold);

    flagged(
        "NAFS local embedding is connected",
        add("TransformerFusion", all, nafs.out(1), nafs.out()));
    flagged("needs lncRNAs", add("Nafs", all, semantic, lncrnaGip));
    flagged("input 2 compares lncRNAs", add("SimilarityFusion", semantic, lncrnaGip));
    flagged("Connect it to the last port", add("SimilarityFusion", gip, semantic));
    flagged("computed from links", add("LinkRanker", all, null, gip));
    flagged("has seen all links", add("Nafs", fold.out(), lncrnaGip, semantic));
    flagged("has seen all links", add("Evaluation", fold.out(1), ofAll));
    flagged("either a Model or", add("Evaluation", fold.out(1)));
    flagged("trained on a fold", add("CandidateRanker", ofFold));
    flagged("Connect the Metrics", add("EvaluationSummary", evaluation.out(1), evaluation.out()));
    flagged("Put FASTA Parser before", add("SequenceSimilarity", data.out(2)));
    flagged("Choose the \"lncRNA column\"", add("Predictor", ofAll, data.out(1)));
    flagged("\"ambr\"", add("CandidateRanker", ofAll).set("diseases", "ambr"));
    flagged(
        "\"Year column\" is set", add("AssociationNetwork", data.out()).set("yearColumn", "date"));
    flagged(
        "\"Weights\" must be 2",
        add("SimilarityFusion", semantic, gip).set(Map.of("rule", "weighted", "weights", "1")));
    refused(
        "\"From year\" is 2020",
        add("AssociationNetwork", data.out()),
        Map.of("fromYear", 2020, "untilYear", 2010));
    refused(
        "\"Encoder heads\" must divide",
        add("TransformerFusion", all, nafs.out()),
        Map.of("encoderHeads", 5));
    late.put(add("HoldOut", all, add("Partitioner", all).out()), "takes one at a time");
    late.put(add("AssociationNetwork", data.out(1)), "Associations table");
    late.put(add("HoldOut", all, single).set("dropImplied", true), "needs an ontology");
  }

  private Node add(String name, Output... inputs) throws Exception {
    return on.add(name, 0, 0, "", inputs);
  }

  private void flagged(String says, Node node) {
    assertThat(node.message()).as(node.name()).contains(says);
    early++;
  }

  private void refused(String says, Node node, Map<String, ?> settings) {
    assertThatThrownBy(() -> node.set(settings)).hasMessageContaining(says);
    early++;
  }
}
