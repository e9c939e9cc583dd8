package org.lnclink.scenarios.pipelines;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.knime.core.node.NodeSettings;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;
import org.lnclink.scenarios.Workflow;
import org.lnclink.scenarios.examples.Canvas;

/** Wires the nodes that a user would take for each of the command line's models. */
final class Chain {
  private final Workflow workflow;
  private final Canvas canvas;
  private final Options options;

  /** Null where the options name no such file, which leaves a port open. */
  private final Output ontology;

  private final Output export;
  private final Output records;
  private final Output network;
  private Output diseases;
  private Output sequences;

  /** Adds the nodes from the files to the Association Network. */
  Chain(Workflow workflow, Options options) throws Exception {
    this.workflow = workflow;
    this.canvas = new Canvas(workflow);
    this.options = options;
    Optional<Path> terms = options.file("--ontology");
    ontology =
        terms.isEmpty()
            ? null
            : add("OntologyParser", "ontology", Readers.lines(workflow, terms.get())).out();
    export = Readers.table(workflow, options.file("--associations").orElseThrow());
    // As on the command line, the network matches names itself unless their rules are changed.
    records =
        options.settings("names").isEmpty()
            ? export
            : add("NameHarmonizer", "names", export, ontology).out();
    network = network(records);
  }

  Output export() {
    return export;
  }

  Output records() {
    return records;
  }

  Output network() {
    return network;
  }

  Output network(Output table) throws Exception {
    return add("AssociationNetwork", "network", table, records == export ? ontology : null).out();
  }

  Output ontology() {
    return ontology;
  }

  Canvas canvas() {
    return canvas;
  }

  /** Adds one of our nodes, with what {@code --set} says about its stage. */
  Node add(String name, String stage, Output... inputs) throws Exception {
    int place = workflow.nodes().size();
    Node node = canvas.add(name, place / 4, place % 4, "", inputs);
    Map<String, Object> values = new LinkedHashMap<>();
    for (var setting : options.settings(stage).entrySet()) {
      NodeSettings model = node.settings().getNodeSettings("model");
      values.put(setting.getKey(), typed(model, setting.getKey(), setting.getValue()));
    }
    return values.isEmpty() ? node : node.set(values);
  }

  private static Object typed(NodeSettings model, String key, String text) {
    if (!model.containsKey(key)) {
      return text;
    }
    return switch (model.getEntry(key).getType()) {
      case xint -> Integer.valueOf(text);
      case xlong -> Long.valueOf(text);
      case xdouble -> Double.valueOf(text);
      case xboolean -> Boolean.valueOf(text);
      default -> text;
    };
  }

  Node learner(String model, Output training) throws Exception {
    return learner(model, training, training);
  }

  /** Adds a model's nodes. Its similarities and embeddings read {@code described}. */
  Node learner(String model, Output training, Output described) throws Exception {
    return switch (model) {
      case "ranker" -> {
        Output[] views = present(training, diseases(), sequences());
        Output[] inputs = new Output[views.length + 1];
        System.arraycopy(views, 0, inputs, 1, views.length);
        inputs[0] = training;
        inputs[1] = ontology;
        yield add("LinkRanker", "ranker", inputs);
      }
      case "nagtlda" -> nagtlda(training, described);
      case "magcnse" -> magcnse(training, described);
      case "degree" -> add("Baseline", "baseline", training);
      case "random-walk" ->
          add("Baseline", "baseline", present(training, diseases(), sequences()))
              .set("method", model);
      default -> throw new IllegalArgumentException("There is no model " + model);
    };
  }

  private Node nagtlda(Output training, Output described) throws Exception {
    Output ofLncrnas = withGip(functional(described), gip("lncrna", described));
    Output ofDiseases = withGip(diseases(), gip("disease", described));
    Node nafs = add("Nafs", "nafs", described, ofLncrnas, ofDiseases);
    Node sdne = add("Sdne", "sdne", ofLncrnas, ofDiseases);
    return add("TransformerFusion", "transformer", training, nafs.out(), nafs.out(1), sdne.out());
  }

  private Node magcnse(Output training, Output described) throws Exception {
    Output[] inputs =
        present(
            described,
            functional(described),
            sequences(),
            gip("lncrna", described),
            diseases(),
            gip("disease", described));
    return add("StackingEnsemble", "stack", training, add("GcnAttention", "gcn", inputs).out());
  }

  Node candidates(Node learner) throws Exception {
    return add("CandidateRanker", "candidates", learner.out(), ontology);
  }

  private Output diseases() throws Exception {
    Optional<Path> given = options.file("--disease-similarity");
    if (diseases == null && given.isPresent()) {
      Output matrix = Readers.table(workflow, given.get());
      diseases = add("TableToSimilarity", "similarity-table", matrix).out();
    } else if (diseases == null && ontology != null) {
      diseases = add("SemanticSimilarity", "semantic", network, ontology).out();
    }
    return diseases;
  }

  Output sequences() throws Exception {
    Optional<Path> fasta = options.file("--sequences");
    if (sequences == null && fasta.isPresent()) {
      Node parser = add("FastaParser", "fasta", Readers.lines(workflow, fasta.get()));
      sequences = add("SequenceSimilarity", "sequence", parser.out(), network).out();
    }
    return sequences;
  }

  private Output functional(Output described) throws Exception {
    return diseases() == null
        ? null
        : add("FunctionalSimilarity", "functional", described, diseases()).out();
  }

  private Output gip(String side, Output described) throws Exception {
    return add("GipSimilarity", "gip", described).set("side", side).out();
  }

  private Output withGip(Output first, Output gip) throws Exception {
    return first == null ? gip : add("SimilarityFusion", "fusion", first, gip).out();
  }

  private static Output[] present(Output... outputs) {
    return Stream.of(outputs).filter(Objects::nonNull).toArray(Output[]::new);
  }
}
