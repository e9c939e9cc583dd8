package org.lnclink.scenarios.examples;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.lnclink.scenarios.KnimeNodes;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;
import org.lnclink.scenarios.Workflow;

/** The example workflows, node by node. */
public final class Examples {
  /** Lays out one workflow. */
  interface Layout {
    void on(Canvas canvas) throws Exception;
  }

  record Example(String name, Layout layout) {
    Workflow create(Path folder) throws Exception {
      Workflow workflow = Workflow.create(folder.resolve(name));
      Canvas canvas = new Canvas(workflow);
      layout.on(canvas);
      canvas.route();
      return workflow;
    }

    Path file(Path root) {
      return root.resolve("examples/" + name + ".knwf");
    }

    Path diagram(Path root) {
      return root.resolve("docs/images/" + name + ".svg");
    }
  }

  static final List<Example> ALL =
      List.of(
          new Example("0-first-workflow", Examples::first),
          new Example("1-nagtlda", Examples::nagtlda),
          new Example("2-magcnse", Examples::magcnse),
          new Example("3-export-to-candidates", Examples::exportToCandidates),
          new Example("4-cross-validation", Examples::crossValidation),
          new Example("5-knime-learner", Examples::knimeLearner),
          new Example("6-both-embeddings", Examples::bothEmbeddings),
          new Example("7-rna-seq-hits", RnaSeqHits::layout));

  private static final String READ_ADVICE =
      "The data is made up. For your own, replace Example Data with an Excel, CSV or Line Reader"
          + " for each file.";

  /** The outputs of the first two columns. */
  private record Study(Node data, Output network, Output ontology) {}

  /** The four similarities that need no sequences. */
  private record Views(Output functional, Output lncrnaGip, Output semantic, Output diseaseGip) {}

  private Examples() {}

  private static Study read(Canvas canvas, int rows) throws Exception {
    canvas.step(0, 1, rows, "Read", READ_ADVICE);
    Node data = canvas.add("ExampleData", 0, 1, "made up");
    Node network = canvas.add("AssociationNetwork", 1, 0, "known links", data.out());
    Node ontology = canvas.add("OntologyParser", 1, 2, "disease hierarchy", data.out(1));
    return new Study(data, network.out(), ontology.out());
  }

  private static Node gip(Canvas canvas, int column, int row, String side, Output network)
      throws Exception {
    String label = side.equals("lncrna") ? "lncRNAs" : "diseases";
    return canvas.add("GipSimilarity", column, row, label, network).set("side", side);
  }

  /** Fills columns 2 and 3. */
  private static Views compare(Canvas canvas, Study study) throws Exception {
    Output network = study.network();
    Node semantic = canvas.add("SemanticSimilarity", 2, 2, "diseases", network, study.ontology());
    Node functional = canvas.add("FunctionalSimilarity", 3, 0, "lncRNAs", network, semantic.out());
    Node lncrnaGip = gip(canvas, 3, 1, "lncrna", network);
    Node diseaseGip = gip(canvas, 3, 3, "disease", network);
    return new Views(functional.out(), lncrnaGip.out(), semantic.out(), diseaseGip.out());
  }

  /** Fills columns 4 to 6, and returns Transformer Fusion. */
  private static Node transformer(Canvas canvas, Output network, Views views) throws Exception {
    Output lncrnas =
        canvas
            .add("SimilarityFusion", 4, 1, "lncRNAs", views.functional(), views.lncrnaGip())
            .out();
    Output diseases =
        canvas
            .add("SimilarityFusion", 4, 2, "diseases", views.semantic(), views.diseaseGip())
            .out();
    Node nafs = canvas.add("Nafs", 5, 0, "global and local", network, lncrnas, diseases);
    Node sdne = canvas.add("Sdne", 5, 2, "structural", lncrnas, diseases);
    return canvas.add(
        "TransformerFusion", 6, 1, "NAGTLDA", network, nafs.out(), nafs.out(1), sdne.out());
  }

  /** Reads the sequences in row 4, and returns GCN-Attention over the paper's five views. */
  private static Node gcn(Canvas canvas, int column, int row, Study study, Views views)
      throws Exception {
    Node fasta = canvas.add("FastaParser", 1, 4, "transcripts", study.data().out(2));
    Node sequence = canvas.add("SequenceSimilarity", 3, 4, "lncRNAs", fasta.out(), study.network());
    return canvas.add(
        "GcnAttention",
        column,
        row,
        "five views",
        study.network(),
        views.functional(),
        sequence.out(),
        views.lncrnaGip(),
        views.semantic(),
        views.diseaseGip());
  }

  private static void rank(Canvas canvas, int column, int rows, Node learner, Study study)
      throws Exception {
    canvas.step(column, column, rows, "Rank", "Open the view for the report.");
    canvas.add("CandidateRanker", column, 2, "top 15 a disease", learner.out(), study.ontology());
  }

  private static void nagtlda(Canvas canvas) throws Exception {
    canvas.title(
        8,
        "NAGTLDA",
        "Feature smoothing, structural embedding and a transformer, from known links to ranked"
            + " candidates. Execute all nodes, and open any node's view to see its result.");
    Study study = read(canvas, 4);
    canvas.step(
        2,
        4,
        4,
        "Compare",
        "Diseases are compared by their ancestors, and lncRNAs by their diseases. GIP similarity"
            + " fills the gaps on each side.");
    canvas.step(
        5,
        6,
        4,
        "Embed and learn",
        "The transformer fuses three embeddings. Disconnect the local or the structural one to train without it.");
    rank(canvas, 7, 4, transformer(canvas, study.network(), compare(canvas, study)), study);
  }

  private static void magcnse(Canvas canvas) throws Exception {
    canvas.title(
        7,
        "MAGCNSE",
        "Graph convolution over five views, then a stack of tree learners. Execute all nodes, and"
            + " open any node's view to see its result.");
    Study study = read(canvas, 5);
    canvas.step(2, 3, 5, "Compare", "Three views of the lncRNAs and two of the diseases.");
    canvas.step(
        4,
        5,
        5,
        "Embed and learn",
        "GCN-Attention's view shows the weight of each similarity, and the ensemble's shows each base learner.");
    Node gcn = gcn(canvas, 4, 2, study, compare(canvas, study));
    Node stack = canvas.add("StackingEnsemble", 5, 0, "MAGCNSE", study.network(), gcn.out());
    rank(canvas, 6, 5, stack, study);
  }

  private static void first(Canvas canvas) throws Exception {
    canvas.title(4, "A first workflow", "The tutorial builds it node by node.");
    Study study = read(canvas, 3);
    canvas.step(2, 3, 3, "Learn and rank", "Execute all nodes, and open Candidate Ranker's view.");
    Node ranker =
        canvas.add("LinkRanker", 2, 1, "the default model", study.network(), study.ontology());
    canvas.add("CandidateRanker", 3, 2, "top 15 a disease", ranker.out(), study.ontology());
  }

  private static void exportToCandidates(Canvas canvas) throws Exception {
    canvas.title(
        7,
        "From a database export to checked candidates",
        "A short list for the bench, with reasons. Execute all nodes, and open Candidate Ranker's view.");
    canvas.step(0, 1, 4, "Read", READ_ADVICE);
    canvas.step(
        2,
        3,
        4,
        "Match names",
        "Both tables get the same names. Each Name Harmonizer's second output lists what it could not match.");
    canvas.step(
        4,
        6,
        4,
        "Learn, rank and check",
        "Candidates that the second database also has are marked as confirmed, with their PubMed ids. If you have no sequences, remove that port from Link Ranker.");
    Node data = canvas.add("ExampleData", 0, 1, "made up");
    Output ontology = canvas.add("OntologyParser", 1, 1, "disease hierarchy", data.out(1)).out();
    Node fasta = canvas.add("FastaParser", 1, 2, "transcripts", data.out(2));
    Node export = canvas.add("NameHarmonizer", 2, 0, "the export", data.out(), ontology);
    Node evidence = canvas.add("NameHarmonizer", 2, 3, "a second database", data.out(3), ontology);
    Output network = canvas.add("AssociationNetwork", 3, 0, "known links", export.out()).out();
    Node sequence = canvas.add("SequenceSimilarity", 4, 2, "lncRNAs", fasta.out(), network);
    Node ranker =
        canvas.add("LinkRanker", 5, 0, "the default model", network, ontology, sequence.out());
    canvas.add("CandidateRanker", 6, 1, "top 15 a disease", ranker.out(), ontology, evidence.out());
  }

  private static void crossValidation(Canvas canvas) throws Exception {
    canvas.title(
        12,
        "Cross-validation that compares models",
        "Three models on the same five folds, each beside the degree product. Execute all nodes, and"
            + " open Evaluation Summary's view.");
    Study study = read(canvas, 4);
    canvas.step(
        2,
        4,
        4,
        "Split",
        "Hold Out hides one fold's links in each round. Semantic similarity sees no links, so it can stay outside the loop.");
    canvas.step(
        5,
        7,
        4,
        "Train",
        "Whatever reads links takes them from Hold Out. Connect a GIP node to Association Network"
            + " instead, and Evaluation refuses the model.");
    canvas.step(
        8,
        11,
        4,
        "Evaluate",
        "To add a model, add an Evaluation node and a port to each Concatenate.");
    Output ontology = study.ontology();
    Node folds = canvas.add("Partitioner", 2, 1, "five folds", study.network());
    Output semantic =
        canvas.add("SemanticSimilarity", 2, 3, "diseases", study.network(), ontology).out();
    Node loop = canvas.eachFold(3, 1, folds.out());
    Node holdOut = canvas.add("HoldOut", 4, 0, "hides the test links", study.network(), loop.out());
    Output training = holdOut.out();
    Output lncrnaGip = gip(canvas, 5, 2, "lncrna", training).out();
    Output diseaseGip = gip(canvas, 5, 3, "disease", training).out();
    Node gcn =
        canvas.add("GcnAttention", 6, 3, "three views", training, lncrnaGip, semantic, diseaseGip);
    List<Node> learners =
        List.of(
            canvas.add("LinkRanker", 7, 0, "the default model", training, ontology),
            canvas
                .add("Baseline", 7, 1, "random walk", training, semantic)
                .set("method", "random-walk"),
            canvas.add("StackingEnsemble", 7, 2, "MAGCNSE", training, gcn.out()));
    Output[] metrics = new Output[learners.size()];
    Output[] curves = new Output[learners.size()];
    for (int row = 0; row < metrics.length; row++) {
      Node evaluation =
          canvas.add("Evaluation", 8, row, "", holdOut.out(1), learners.get(row).out());
      metrics[row] = evaluation.out();
      curves[row] = evaluation.out(1);
    }
    Node allMetrics = canvas.add(KnimeNodes.CONCATENATE, 9, 0, "metrics", metrics);
    Node allCurves = canvas.add(KnimeNodes.CONCATENATE, 9, 2, "curves", curves);
    Node end = canvas.collect(10, 1, allMetrics.out(), allCurves.out());
    canvas.add("EvaluationSummary", 11, 1, "the report", end.out(), end.out(1));
  }

  private static void knimeLearner(Canvas canvas) throws Exception {
    canvas.title(
        11,
        "One of KNIME's own learners",
        "Pair Features turns an embedding into a table that any classifier can learn from, and"
            + " Evaluation takes its scores back. Execute all nodes, and open Evaluation Summary's view.");
    canvas.step(0, 1, 3, "Read", READ_ADVICE);
    canvas.step(2, 3, 3, "Split", "One split needs no loop.");
    canvas.step(
        4, 6, 3, "Describe the pairs", "The embedding is learned from the training links alone.");
    canvas.step(
        7,
        8,
        3,
        "Learn",
        "Any classifier fits here. Leave the two name columns out of its features, and turn on its predictor's probabilities.");
    canvas.step(
        9,
        10,
        3,
        "Evaluate",
        "The feature columns tell the leak check which links lie behind them.");
    Node data = canvas.add("ExampleData", 0, 0, "made up");
    Output network = canvas.add("AssociationNetwork", 1, 0, "known links", data.out()).out();
    Node split = canvas.add("Partitioner", 2, 1, "a single split", network).set("split", "single");
    Node holdOut = canvas.add("HoldOut", 3, 0, "hides the test links", network, split.out());
    Output training = holdOut.out();
    Output lncrnas = gip(canvas, 4, 1, "lncrna", training).out();
    Output diseases = gip(canvas, 4, 2, "disease", training).out();
    Node gcn = canvas.add("GcnAttention", 5, 2, "two views", training, lncrnas, diseases);
    Node pairs =
        canvas
            .add(
                "PairFeatures", 6, 1, "to learn, and to score", training, holdOut.out(1), gcn.out())
            .set("toScore", "all");
    Node learner =
        canvas
            .add(KnimeNodes.LOGISTIC_LEARNER, 7, 2, "class: label", pairs.out())
            .set(
                Map.of(
                    "target",
                    "label",
                    "column-filter/excluded_names",
                    new String[] {"lncrna", "disease"},
                    "prior",
                    "Gauss",
                    "maxEpoch",
                    1000,
                    "epsilon",
                    0.001,
                    "calcCoefficientStatistics",
                    false,
                    "seed",
                    "1"));
    Node predictor =
        canvas
            .add(
                KnimeNodes.LOGISTIC_PREDICTOR,
                8,
                1,
                "with probabilities",
                learner.out(),
                pairs.out(1))
            .set("include_probabilites", true);
    Node evaluation =
        canvas
            .add("Evaluation", 9, 0, "scored pairs", holdOut.out(1), null, predictor.out())
            .set("name", "logistic regression");
    canvas.add("EvaluationSummary", 10, 0, "the report", evaluation.out(), evaluation.out(1));
  }

  private static void bothEmbeddings(Canvas canvas) throws Exception {
    canvas.title(
        9,
        "Both papers' embeddings in one stack",
        "Stacking Ensemble takes any embeddings. Here it learns from NAGTLDA's fused vectors and"
            + " MAGCNSE's together. Cross-validate it before you prefer it to either.");
    Study study = read(canvas, 5);
    canvas.step(
        2,
        4,
        5,
        "Compare",
        "NAGTLDA fuses each side's similarities. MAGCNSE takes them one by one.");
    canvas.step(
        5, 7, 5, "Embed and learn", "Add a port to Stacking Ensemble for each further embedding.");
    Views views = compare(canvas, study);
    Node transformer = transformer(canvas, study.network(), views);
    Node gcn = gcn(canvas, 6, 3, study, views);
    Node stack =
        canvas.add(
            "StackingEnsemble",
            7,
            0,
            "both embeddings",
            study.network(),
            transformer.out(1),
            gcn.out());
    rank(canvas, 8, 5, stack, study);
  }
}
