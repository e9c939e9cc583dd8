package org.lnclink.scenarios.nodes;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeSettings;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;
import org.lnclink.scenarios.Workflow;
import org.lnclink.scenarios.examples.Canvas;
import org.lnclink.scenarios.examples.RnaSeqHits;

/** A small workflow that uses every node, every port type and every kind of model. */
final class Everything {
  /** Settings that make a learner quick and its model small, wherever a node has them. */
  private static final Map<String, Integer> SMALL =
      Map.of(
          "epochs",
          10,
          "steps",
          20,
          "rounds",
          4,
          "width",
          8,
          "filters",
          8,
          "trees",
          10,
          "forestTrees",
          5,
          "xgboostTrees",
          10,
          "lightgbmTrees",
          10,
          "obliviousTrees",
          10);

  private Everything() {}

  static Workflow create(Path folder) throws Exception {
    Workflow workflow = Workflow.create(folder);
    Canvas on = new Canvas(workflow);
    Files.writeString(
        Files.createDirectories(folder.resolve("data")).resolve("links.csv"),
        "lncrna,disease\nMADEUP1,gout\n");
    on.add("DataSource", 0, 4, "")
        .set(Map.of("associations", "file-or-url", "associationsFile", "data/links.csv"));

    Map<String, Integer> size = Map.of("lncrnas", 30, "diseases", 16, "links", 110);
    Node data = on.add("ExampleData", 0, 0, "").set(size);
    Node madeUp = on.add("ExampleBiology", 0, 7, "").set(size);
    Output biology = RnaSeqHits.chain(on, madeUp, 1, 7);
    Output ontology = on.add("OntologyParser", 1, 1, "", data.out(1)).out();
    Output sequences = on.add("FastaParser", 1, 2, "", data.out(2)).out();
    Output records =
        on.add("NameHarmonizer", 2, 0, "", data.out(), ontology, null, null, biology).out();
    Output all = on.add("AssociationNetwork", 3, 0, "", records, ontology, biology).out();
    Output pairs = on.add("ToTable", 4, 6, "pairs", all).out();
    Output rows = on.add("Partitioner", 4, 1, "", all).set("split", "single").out();
    Node holdOut = on.add("HoldOut", 5, 0, "", all, rows, ontology);
    Output network = holdOut.out();
    Output semantic = on.add("SemanticSimilarity", 4, 2, "", all, ontology).out();
    Output sequence = on.add("SequenceSimilarity", 4, 3, "", sequences, all).out();
    Output matrix = on.add("ToTable", 5, 2, "matrix", semantic).out();
    Output named =
        on.add("AttachNames", 5, 3, "", matrix).set("content", "disease-similarity").out();
    Output given = on.add("TableToSimilarity", 6, 2, "", named).out();
    Output functional = on.add("FunctionalSimilarity", 6, 0, "", network, semantic).out();
    Output gip = on.add("GipSimilarity", 6, 1, "", network).out();
    Output fused = on.add("SimilarityFusion", 7, 0, "", functional, sequence, gip).out();
    Node nafs = on.add("Nafs", 8, 0, "", network, fused, given);
    Output sdne = on.add("Sdne", 8, 1, "", fused, given).out();
    Output gcn =
        on.add(
                "GcnAttention",
                8,
                2,
                "",
                network,
                gip,
                sequence,
                semantic,
                on.add("BiologySimilarity", 7, 7, "", all, biology).out())
            .out();
    Output vectors = on.add("ToTable", 9, 3, "vectors", sdne).out();
    Output embedding = on.add("TableToEmbedding", 10, 3, "", vectors).out();
    on.add(
        "PairFeatures",
        11,
        6,
        "",
        network,
        holdOut.out(1),
        gcn,
        embedding,
        on.add("BiologyEmbedding", 10, 7, "", all, biology).out());
    List<Node> learners =
        List.of(
            on.add("LinkRanker", 11, 0, "ranker", network, ontology, sequence, biology),
            on.add("TransformerFusion", 11, 1, "nagtlda", network, nafs.out(), nafs.out(1), sdne),
            on.add("StackingEnsemble", 11, 2, "magcnse", network, gcn, embedding),
            on.add("Baseline", 11, 3, "degree", network),
            on.add("Baseline", 11, 4, "random walk", network, semantic)
                .set("method", "random-walk"));
    for (int row = 0; row < learners.size(); row++) {
      on.add("Predictor", 12, row, "", learners.get(row).out(), pairs);
    }
    on.add("TunedLearner", 11, 5, "", network, ontology)
        .set(Map.of("model", "random-walk", "grid", "baseline.restart=0.3,0.8"));
    Output model = learners.get(0).out();
    Node candidates =
        on.add("CandidateRanker", 13, 0, "", model, ontology, data.out(3)).set("top", 3);
    on.add("ReportWriter", 15, 0, "", candidates.out(2)).set("replace", true);
    on.add("CandidateRanker", 13, 3, "your list", model).wireLast(madeUp.out(5)).set("top", 3);
    on.add("OntologyParser", 2, 3, "second", data.out(1), ontology);
    on.add("Neighbourhood", 14, 0, "", model, candidates.out(), ontology);
    Node evaluation =
        on.add("Evaluation", 13, 1, "", holdOut.out(1), model, null, ontology, biology);
    on.add("EvaluationSummary", 14, 1, "", evaluation.out(), evaluation.out(1));
    Node start = on.add("LoopStart", 5, 7, "", all).set(Map.of("split", "pairs", "folds", 2));
    Node walk = on.add("Baseline", 6, 7, "in a loop", start.out()).set("method", "random-walk");
    on.add("LoopEnd", 7, 8, "", start.out(1), walk.out());
    shrink(workflow);
    return workflow;
  }

  private static void shrink(Workflow workflow) throws Exception {
    for (Node node : workflow.nodes()) {
      for (var small : SMALL.entrySet()) {
        if (model(node).containsKey(small.getKey())) {
          node.set(small.getKey(), small.getValue());
        }
      }
    }
  }

  /** The values of the node's dialog. */
  static NodeSettings model(Node node) throws Exception {
    NodeSettings settings = node.settings();
    return settings.containsKey("model")
        ? settings.getNodeSettings("model")
        : new NodeSettings("model");
  }

  /** Every output table, by its node's number and its port. */
  static Map<String, List<List<String>>> tables(Workflow workflow) {
    Map<String, List<List<String>>> tables = new LinkedHashMap<>();
    for (Node node : workflow.nodes()) {
      for (Output output : outputs(node)) {
        if (output.value() instanceof BufferedDataTable) {
          tables.put(node.name() + " " + node.id().getIndex() + "." + output.port(), output.rows());
        }
      }
    }
    return tables;
  }

  /** What is connected to an input port. */
  static Optional<Output> source(Node node, int port) {
    return Optional.ofNullable(node.manager().getIncomingConnectionFor(node.id(), port + 1))
        .map(wire -> new Node(node.manager(), wire.getSource()).out(wire.getSourcePort() - 1));
  }

  static List<Output> outputs(Node node) {
    return IntStream.range(0, node.container().getNrOutPorts() - 1).mapToObj(node::out).toList();
  }
}
