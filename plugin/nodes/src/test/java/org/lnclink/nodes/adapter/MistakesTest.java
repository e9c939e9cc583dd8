package org.lnclink.nodes.adapter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.KNIMEException;
import org.knime.core.node.port.PortObject;
import org.lnclink.nodes.associationnetwork.AssociationNetworkNodeFactory;
import org.lnclink.nodes.baseline.BaselineNodeFactory;
import org.lnclink.nodes.candidateranker.CandidateRankerNodeFactory;
import org.lnclink.nodes.evaluation.EvaluationNodeFactory;
import org.lnclink.nodes.evaluationsummary.EvaluationSummaryNodeFactory;
import org.lnclink.nodes.gipsimilarity.GipSimilarityNodeFactory;
import org.lnclink.nodes.holdout.HoldOutNodeFactory;
import org.lnclink.nodes.linkranker.LinkRankerNodeFactory;
import org.lnclink.nodes.nafs.NafsNodeFactory;
import org.lnclink.nodes.partitioner.PartitionerNodeFactory;
import org.lnclink.nodes.predictor.PredictorNodeFactory;
import org.lnclink.nodes.sequencesimilarity.SequenceSimilarityNodeFactory;
import org.lnclink.nodes.similarityfusion.SimilarityFusionNodeFactory;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.transformerfusion.TransformerFusionNodeFactory;

/** Twenty deliberate mistakes of wiring and settings. The scenario Mistakes makes them in KNIME. */
class MistakesTest {
  private static ExampleWorkflow flow;
  private static NodeRun fold;
  private static NodeRun nafs;
  private static PortObject gip;
  private static PortObject lncrnaGip;

  /**
   * @param early whether it shows before the node executes
   */
  private record Mistake(String name, boolean early, String says, NodeRun run) {
    @Override
    public String toString() {
      return name;
    }
  }

  @BeforeAll
  static void wire() throws Exception {
    flow = new ExampleWorkflow();
    fold = flow.folds().get(0);
    gip = node(GipSimilarityNodeFactory.NODE, "side=disease", flow.network).pending(0);
    lncrnaGip = node(GipSimilarityNodeFactory.NODE, "", flow.network).pending(0);
    nafs = node(NafsNodeFactory.NODE, "", flow.network, lncrnaGip, flow.semantic);
  }

  private static NodeRun node(StageNode<?> node, String settings, Object... connected) {
    return new NodeRun(
        node,
        Stream.of(StringUtils.split(settings))
            .collect(Collectors.toMap(one -> one.split("=")[0], one -> one.split("=")[1])),
        connected);
  }

  private static Mistake early(
      String name, String says, StageNode<?> node, String settings, Object... connected) {
    return new Mistake(name, true, says, node(node, settings, connected));
  }

  static List<Mistake> wiring() throws Exception {
    PortObject all = flow.network;
    return List.of(
        early(
            "global and local embeddings swapped",
            "NAFS local embedding is connected to \"Global embedding\"",
            TransformerFusionNodeFactory.NODE,
            "",
            all,
            nafs.pending(1),
            nafs.pending(0)),
        early(
            "lncRNA and disease similarity swapped",
            "needs lncRNAs",
            NafsNodeFactory.NODE,
            "",
            all,
            flow.semantic,
            lncrnaGip),
        early(
            "both sides fused",
            "input 2 compares lncRNAs",
            SimilarityFusionNodeFactory.NODE,
            "",
            List.of(flow.semantic, lncrnaGip)),
        early(
            "GIP above what it should fill",
            "Connect it to the last port",
            SimilarityFusionNodeFactory.NODE,
            "",
            List.of(gip, flow.semantic)),
        early(
            "GIP into the Link Ranker",
            "computed from links",
            LinkRankerNodeFactory.NODE,
            "",
            all,
            null,
            List.of(gip)),
        early(
            "GIP from before Hold Out",
            "\"lncRNA similarity\" input has seen all links",
            NafsNodeFactory.NODE,
            "",
            fold.out(),
            lncrnaGip,
            flow.semantic));
  }

  static List<Mistake> evaluations() throws Exception {
    PortObject all = flow.network;
    PortObject ofAll = node(BaselineNodeFactory.NODE, "", all).pending(0);
    PortObject ofFold = node(BaselineNodeFactory.NODE, "", fold.out()).pending(0);
    NodeRun evaluation = node(EvaluationNodeFactory.NODE, "", fold.out(1), ofFold);
    PortObject folds = flow.run(PartitionerNodeFactory.NODE, all).out();
    return List.of(
        early(
            "a model of all links evaluated",
            "\"Model\" input has seen all links",
            EvaluationNodeFactory.NODE,
            "",
            fold.out(1),
            ofAll),
        early(
            "nothing to evaluate",
            "either a Model or",
            EvaluationNodeFactory.NODE,
            "",
            fold.out(1)),
        early(
            "candidates of a fold's model",
            "trained on a fold",
            CandidateRankerNodeFactory.NODE,
            "",
            ofFold),
        early(
            "metrics and curves swapped",
            "Connect the Metrics",
            EvaluationSummaryNodeFactory.NODE,
            "",
            evaluation.pending(1),
            evaluation.pending(0)),
        early(
            "FASTA lines not parsed",
            "Put FASTA Parser before",
            SequenceSimilarityNodeFactory.NODE,
            "",
            flow.data.out(2)),
        early(
            "no pairs to score",
            "Choose the \"lncRNA column\".",
            PredictorNodeFactory.NODE,
            "",
            ofAll,
            flow.data.out(1)),
        new Mistake(
            "all folds held out at once",
            false,
            "takes one at a time",
            node(HoldOutNodeFactory.NODE, "", all, folds)),
        new Mistake(
            "an ontology as associations",
            false,
            "Associations table",
            node(AssociationNetworkNodeFactory.NODE, "", flow.data.out(1))));
  }

  static List<Mistake> settings() throws Exception {
    PortObject links = flow.data.out();
    return List.of(
        early(
            "a misspelt disease",
            "Nothing is known about the disease \"ambr\"",
            CandidateRankerNodeFactory.NODE,
            "diseases=ambr",
            node(BaselineNodeFactory.NODE, "", flow.network).pending(0)),
        early(
            "a column that is not there",
            "\"Year column\" is set to \"date\"",
            AssociationNetworkNodeFactory.NODE,
            "yearColumn=date",
            links),
        early(
            "years the wrong way round",
            "\"From year\" is 2020",
            AssociationNetworkNodeFactory.NODE,
            "fromYear=2020 untilYear=2010",
            links),
        early(
            "too few weights",
            "\"Weights\" must be 2 numbers",
            SimilarityFusionNodeFactory.NODE,
            "rule=weighted weights=1",
            List.of(flow.semantic, gip)),
        early(
            "heads that do not divide the width",
            "\"Encoder heads\" must divide",
            TransformerFusionNodeFactory.NODE,
            "encoderHeads=5",
            flow.network,
            nafs.pending(0)),
        new Mistake(
            "implied links without an ontology",
            false,
            "needs an ontology",
            node(
                HoldOutNodeFactory.NODE,
                "dropImplied=true",
                flow.run(AssociationNetworkNodeFactory.NODE, links).out(),
                flow.runWith(
                        Map.of("split", "single"),
                        PartitionerNodeFactory.NODE,
                        flow.run(AssociationNetworkNodeFactory.NODE, links).out())
                    .out())));
  }

  private static String said(ThrowingSupplier<NodeRun> step) throws Throwable {
    try {
      return step.get().warning();
    } catch (InvalidSettingsException | KNIMEException refused) {
      return refused.getMessage();
    }
  }

  @ParameterizedTest
  @MethodSource({"wiring", "evaluations", "settings"})
  void isNamed(Mistake mistake) throws Throwable {
    assertThat(said(mistake.early ? mistake.run::configure : mistake.run::execute))
        .contains(mistake.says);
  }

  @Test
  void noneOfTheRightWiringsIsFlagged() throws Exception {
    flow.crossValidate("nagtlda");
    for (NodeRun run : flow.runs) {
      assertThat(run.again().configure().warning()).as(run.node().name()).isEmpty();
    }
  }

  @Test
  void aWarningOfWhatStillRunsStaysOnTheNode() throws Exception {
    NodeRun fusion =
        node(
            SimilarityFusionNodeFactory.NODE,
            "",
            List.of(flow.gip("disease", flow.network), flow.semantic));
    assertThat(fusion.execute().warning()).contains("Connect it to the last port");
  }
}
