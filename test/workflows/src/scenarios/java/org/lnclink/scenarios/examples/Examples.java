package org.lnclink.scenarios.examples;

import java.nio.file.Path;
import java.util.List;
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
          new Example("4-cross-validation", Validations::comparison),
          new Example("5-knime-learner", Validations::knimeLearner),
          new Example("6-both-embeddings", Examples::bothEmbeddings),
          new Example("7-rna-seq-hits", RnaSeqHits::layout),
          new Example("8-parameter-sweep", Validations::sweep));

  static final String READ_ADVICE =
      "The data is made up. For your own, replace Example Data with Data Source, or with an Excel, CSV or Line Reader for each file.";

  /** The outputs of the first three columns. */
  record Study(Node data, Output ontology, Output network) {}

  private Examples() {}

  static Study read(Canvas canvas, int rows) throws Exception {
    canvas.step(0, 2, rows, "Read", READ_ADVICE);
    Node data = canvas.add("ExampleData", 0, 1, "made up");
    Output ontology = canvas.add("OntologyParser", 1, 2, "disease hierarchy", data.out(1)).out();
    return new Study(
        data,
        ontology,
        canvas.add("AssociationNetwork", 2, 1, "known links", data.out(), ontology).out());
  }

  /** Compares the sequences in row 4. */
  private static Output sequences(Canvas canvas, Study study) throws Exception {
    Node fasta = canvas.add("FastaParser", 1, 4, "transcripts", study.data().out(2));
    return canvas.add("SequenceSimilarity", 3, 4, "lncRNAs", fasta.out(), study.network()).out();
  }

  private static void rank(Canvas canvas, int column, int rows, Node learner) throws Exception {
    canvas.step(column, column, rows, "Rank", "Open the view for the report.");
    canvas.add("CandidateRanker", column, 1, "top 15 a disease", learner.out());
  }

  private static void first(Canvas canvas) throws Exception {
    canvas.title(5, "A first workflow", "The tutorial builds it node by node.");
    Study study = read(canvas, 3);
    canvas.step(3, 4, 3, "Learn and rank", "Execute all nodes, and open Candidate Ranker's view.");
    Node ranker = canvas.add("LinkRanker", 3, 1, "the default model", study.network());
    canvas.add("CandidateRanker", 4, 1, "top 15 a disease", ranker.out());
  }

  private static void nagtlda(Canvas canvas) throws Exception {
    canvas.title(
        9,
        "NAGTLDA",
        "Feature smoothing, structural embedding and a transformer, from known links to ranked candidates. Execute all nodes, and open any node's view to see its result.");
    rank(canvas, 8, 4, Methods.nagtlda(canvas, 3, read(canvas, 4).network()));
  }

  private static void magcnse(Canvas canvas) throws Exception {
    canvas.title(
        8,
        "MAGCNSE",
        "Graph convolution over five views, then a stack of tree learners. Execute all nodes, and open any node's view to see its result.");
    Study study = read(canvas, 5);
    rank(canvas, 7, 5, Methods.magcnse(canvas, 3, study.network(), sequences(canvas, study)));
  }

  private static void exportToCandidates(Canvas canvas) throws Exception {
    canvas.title(
        6,
        "From a database export to checked candidates",
        "A short list for the bench, with reasons. Execute all nodes, and open Candidate Ranker's view.");
    Study study = read(canvas, 5);
    canvas.step(
        3,
        5,
        5,
        "Learn, rank and check",
        "Candidates that the second database also has are marked as confirmed, with their PubMed ids. If you have no sequences, remove that port from Link Ranker.");
    Node ranker =
        canvas.add(
            "LinkRanker",
            4,
            2,
            "the default model",
            study.network(),
            null,
            sequences(canvas, study));
    canvas.add(
        "CandidateRanker", 5, 1, "with a second database", ranker.out(), null, study.data().out(3));
  }

  private static void bothEmbeddings(Canvas canvas) throws Exception {
    canvas.title(
        10,
        "Both papers' embeddings in one stack",
        "Stacking Ensemble takes any embeddings. Here it learns from NAGTLDA's fused vectors and MAGCNSE's together. Cross-validate it before you prefer it to either.");
    Study study = read(canvas, 5);
    canvas.step(
        3,
        5,
        5,
        "Compare",
        "NAGTLDA fuses each side's similarities. MAGCNSE takes them one by one.");
    canvas.step(
        6, 8, 5, "Embed and learn", "Add a port to Stacking Ensemble for each further embedding.");
    Output network = study.network();
    Methods.Similarities views = Methods.compare(canvas, 3, network);
    Node transformer = Methods.transformer(canvas, 5, network, views);
    Node gcn = Methods.gcn(canvas, 7, 3, network, views, sequences(canvas, study));
    rank(
        canvas,
        9,
        5,
        canvas.add(
            "StackingEnsemble", 8, 0, "both embeddings", network, transformer.out(1), gcn.out()));
  }
}
