package org.lnclink.nodes.adapter;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.nodes.associationnetwork.AssociationNetworkNodeFactory;
import org.lnclink.nodes.baseline.BaselineNodeFactory;
import org.lnclink.nodes.biologysimilarity.BiologySimilarityNodeFactory;
import org.lnclink.nodes.evaluation.EvaluationNodeFactory;
import org.lnclink.nodes.evaluationsummary.EvaluationSummaryNodeFactory;
import org.lnclink.nodes.examplebiology.ExampleBiologyNodeFactory;
import org.lnclink.nodes.exampledata.ExampleDataNodeFactory;
import org.lnclink.nodes.fastaparser.FastaParserNodeFactory;
import org.lnclink.nodes.functionalsimilarity.FunctionalSimilarityNodeFactory;
import org.lnclink.nodes.gcnattention.GcnAttentionNodeFactory;
import org.lnclink.nodes.genecatalogue.GeneCatalogueNodeFactory;
import org.lnclink.nodes.genediseases.GeneDiseasesNodeFactory;
import org.lnclink.nodes.gipsimilarity.GipSimilarityNodeFactory;
import org.lnclink.nodes.holdout.HoldOutNodeFactory;
import org.lnclink.nodes.linkranker.LinkRankerNodeFactory;
import org.lnclink.nodes.loopend.LoopEndNodeFactory;
import org.lnclink.nodes.loopstart.LoopStartNodeFactory;
import org.lnclink.nodes.nafs.NafsNodeFactory;
import org.lnclink.nodes.nameharmonizer.NameHarmonizerNodeFactory;
import org.lnclink.nodes.ontologyparser.OntologyParserNodeFactory;
import org.lnclink.nodes.partitioner.PartitionerNodeFactory;
import org.lnclink.nodes.partners.PartnersNodeFactory;
import org.lnclink.nodes.profiles.ProfilesNodeFactory;
import org.lnclink.nodes.sdne.SdneNodeFactory;
import org.lnclink.nodes.semanticsimilarity.SemanticSimilarityNodeFactory;
import org.lnclink.nodes.sequencesimilarity.SequenceSimilarityNodeFactory;
import org.lnclink.nodes.similarityfusion.SimilarityFusionNodeFactory;
import org.lnclink.nodes.stackingensemble.StackingEnsembleNodeFactory;
import org.lnclink.nodes.stage.Loop;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.transformerfusion.TransformerFusionNodeFactory;
import org.lnclink.settings.Settings;
import org.lnclink.split.Folds;

/** The nodes that a user wires to the made-up study, with settings that keep them quick. */
final class ExampleWorkflow {
  /** As {@code --set} takes them. */
  static final List<String> SMALL =
      List.of(
          "example.lncrnas=40",
          "example.diseases=16",
          "example.links=150",
          "split.folds=2",
          "ranker.rounds=4",
          "ranker.trees=10",
          "ranker.steps=20",
          "sdne.epochs=10",
          "transformer.epochs=10",
          "transformer.width=8",
          "gcn.epochs=10",
          "gcn.width=8",
          "gcn.filters=8",
          "stack.folds=2",
          "stack.forestTrees=5",
          "stack.xgboostTrees=10",
          "stack.lightgbmTrees=10",
          "stack.obliviousTrees=10");

  final List<NodeRun> runs = new ArrayList<>();
  final NodeRun data;
  final PortObject ontology;
  final PortObject network;
  final PortObject semantic;
  final PortObject sequence;
  final NodeRun madeUp;
  final PortObject biology;

  ExampleWorkflow() throws Exception {
    data = run(ExampleDataNodeFactory.NODE);
    madeUp = run(ExampleBiologyNodeFactory.NODE);
    NodeRun chain = run(GeneCatalogueNodeFactory.NODE, madeUp.out());
    chain =
        runWith(
            Map.of("name", "made-up fold changes"),
            ProfilesNodeFactory.NODE,
            madeUp.out(1),
            chain.out());
    chain =
        runWith(
            Map.of("name", "made-up expression"),
            ProfilesNodeFactory.NODE,
            madeUp.out(2),
            chain.out());
    chain =
        runWith(
            Map.of("name", "made-up partners"),
            PartnersNodeFactory.NODE,
            madeUp.out(3),
            chain.out());
    biology =
        runWith(
                Map.of("name", "made-up gene diseases"),
                GeneDiseasesNodeFactory.NODE,
                madeUp.out(4),
                chain.out())
            .out();
    ontology = run(OntologyParserNodeFactory.NODE, data.out(1)).out();
    PortObject records = run(NameHarmonizerNodeFactory.NODE, data.out(), ontology).out();
    network = run(AssociationNetworkNodeFactory.NODE, records, ontology, biology).out();
    semantic = run(SemanticSimilarityNodeFactory.NODE, network, ontology).out();
    PortObject sequences = run(FastaParserNodeFactory.NODE, data.out(2)).out();
    sequence = run(SequenceSimilarityNodeFactory.NODE, sequences, network).out();
  }

  NodeRun run(StageNode<?> node, Object... connected) throws Exception {
    return runWith(Map.of(), node, connected);
  }

  NodeRun runWith(Map<String, String> changes, StageNode<?> node, Object... connected)
      throws Exception {
    Map<String, String> settings = new HashMap<>(changes);
    if (node.dialog() != null) {
      String stage = Settings.stage(node.dialog().get().settings().getClass()).key() + ".";
      SMALL.stream()
          .filter(one -> one.startsWith(stage))
          .map(one -> one.substring(stage.length()).split("="))
          .forEach(one -> settings.putIfAbsent(one[0], one[1]));
    }
    NodeRun run = new NodeRun(node, settings, connected).execute();
    runs.add(run);
    return run;
  }

  /** The Model that the nodes of one of the command line's models learn from a Network. */
  PortObject model(String name, PortObject links) throws Exception {
    List<PortObject> linkFree = List.of(semantic, sequence);
    NodeRun learner =
        switch (name) {
          case "ranker" -> run(LinkRankerNodeFactory.NODE, links, ontology, linkFree, biology);
          case "nagtlda" -> nagtlda(links);
          case "magcnse" -> run(StackingEnsembleNodeFactory.NODE, links, convolved(links));
          case "degree" -> run(BaselineNodeFactory.NODE, links);
          case "random-walk" ->
              runWith(Map.of("method", name), BaselineNodeFactory.NODE, links, linkFree);
          default -> throw new AssertionError("No nodes are wired for " + name);
        };
    return learner.out();
  }

  PortObject convolved(PortObject links) throws Exception {
    List<PortObject> views =
        List.of(
            functional(links),
            sequence,
            gip("lncrna", links),
            semantic,
            gip("disease", links),
            by("profiles"),
            by("partners"));
    return run(GcnAttentionNodeFactory.NODE, links, views).out();
  }

  private NodeRun nagtlda(PortObject links) throws Exception {
    List<PortObject> views =
        List.of(fused(functional(links), gip("lncrna", links)), by("profiles"), by("partners"));
    PortObject lncrnas =
        runWith(Map.of("rule", "mean"), SimilarityFusionNodeFactory.NODE, views).out();
    PortObject diseases = fused(semantic, gip("disease", links));
    NodeRun nafs = run(NafsNodeFactory.NODE, links, lncrnas, diseases);
    NodeRun sdne = run(SdneNodeFactory.NODE, lncrnas, diseases);
    return run(TransformerFusionNodeFactory.NODE, links, nafs.out(), nafs.out(1), sdne.out());
  }

  private PortObject by(String source) throws Exception {
    return runWith(Map.of("source", source), BiologySimilarityNodeFactory.NODE, network, biology)
        .out();
  }

  private PortObject functional(PortObject links) throws Exception {
    return run(FunctionalSimilarityNodeFactory.NODE, links, semantic).out();
  }

  PortObject gip(String side, PortObject links) throws Exception {
    return runWith(Map.of("side", side), GipSimilarityNodeFactory.NODE, links).out();
  }

  private PortObject fused(PortObject... views) throws Exception {
    return run(SimilarityFusionNodeFactory.NODE, List.of(views)).out();
  }

  /** A Hold Out for each fold, as Partitioner and Group Loop Start feed them. */
  List<NodeRun> folds() throws Exception {
    Table all = runWith(Map.of("split", "pairs"), PartitionerNodeFactory.NODE, network).table(0);
    List<NodeRun> folds = new ArrayList<>();
    for (List<Integer> rows : Folds.rows(all).values()) {
      folds.add(run(HoldOutNodeFactory.NODE, network, port(Tables.select(all, rows)), ontology));
    }
    return folds;
  }

  /** The Evaluation Summary of a cross-validation. */
  NodeRun crossValidate(String name) throws Exception {
    List<NodeRun> evaluations = new ArrayList<>();
    for (NodeRun fold : folds()) {
      evaluations.add(
          run(
              EvaluationNodeFactory.NODE,
              fold.out(1),
              model(name, fold.out()),
              null,
              ontology,
              biology));
    }
    return run(
        EvaluationSummaryNodeFactory.NODE, collected(evaluations, 0), collected(evaluations, 1));
  }

  /** Trains the models of one round. */
  interface Body {
    List<PortObject> models(PortObject training) throws Exception;
  }

  /** The last round of the Loop End of two folds over pairs, driven as KNIME drives it. */
  NodeRun loop(Body body) throws Exception {
    return loop("pairs", network, body);
  }

  NodeRun loop(String split, PortObject links, Body body) throws Exception {
    Loop opening = new Loop();
    Loop closing = new Loop();
    while (true) {
      opening.begin(opening.round() + 1, false);
      NodeRun start =
          new NodeRun(LoopStartNodeFactory.NODE, Map.of("split", split, "folds", "2"), links)
              .execute(opening);
      closing.begin((Integer) start.variables().get(Loop.ROUND), opening.isLast());
      List<PortObject> models = body.models(start.out());
      PortObject second = models.size() > 1 ? models.get(1) : null;
      NodeRun end =
          new NodeRun(
                  LoopEndNodeFactory.NODE,
                  Map.of(),
                  start.out(1),
                  models.get(0),
                  second,
                  models.stream().skip(2).toList())
              .execute(closing);
      if (closing.isLast()) {
        runs.addAll(List.of(start, end));
        return end;
      }
    }
  }

  static PortObject collected(List<NodeRun> loop, int port) {
    List<Table> tables = loop.stream().map(run -> run.table(port)).toList();
    return port(Tables.concatenate(tables.get(0).columns(), tables));
  }

  static BufferedDataTable port(Table table) {
    return KnimeTables.write(table, new ExecutionContext());
  }
}
