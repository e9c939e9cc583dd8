package org.lnclink.nodes.adapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.KNIMEException;
import org.knime.core.node.port.PortObject;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Rows;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.io.table.Lines;
import org.lnclink.model.Model;
import org.lnclink.nodes.Registry;
import org.lnclink.nodes.associationnetwork.AssociationNetworkNodeFactory;
import org.lnclink.nodes.attachnames.AttachNamesNodeFactory;
import org.lnclink.nodes.baseline.BaselineNodeFactory;
import org.lnclink.nodes.biologyembedding.BiologyEmbeddingNodeFactory;
import org.lnclink.nodes.candidateranker.CandidateRankerNodeFactory;
import org.lnclink.nodes.datasource.DataSourceNodeFactory;
import org.lnclink.nodes.evaluation.EvaluationNodeFactory;
import org.lnclink.nodes.fastaparser.FastaParserNodeFactory;
import org.lnclink.nodes.gcnattention.GcnAttentionNodeFactory;
import org.lnclink.nodes.holdout.HoldOutNodeFactory;
import org.lnclink.nodes.linkranker.LinkRankerNodeFactory;
import org.lnclink.nodes.neighbourhood.NeighbourhoodNodeFactory;
import org.lnclink.nodes.ontologyparser.OntologyParserNodeFactory;
import org.lnclink.nodes.pairfeatures.PairFeaturesNodeFactory;
import org.lnclink.nodes.port.Preview;
import org.lnclink.nodes.port.ValuePortObject;
import org.lnclink.nodes.port.ValueSpec;
import org.lnclink.nodes.predictor.PredictorNodeFactory;
import org.lnclink.nodes.reportwriter.ReportWriterNodeFactory;
import org.lnclink.nodes.semanticsimilarity.SemanticSimilarityNodeFactory;
import org.lnclink.nodes.stage.Loop;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.tabletoembedding.TableToEmbeddingNodeFactory;
import org.lnclink.nodes.tabletosimilarity.TableToSimilarityNodeFactory;
import org.lnclink.nodes.totable.ToTableNodeFactory;
import org.lnclink.nodes.tunedlearner.TunedLearnerNodeFactory;
import org.lnclink.pipeline.Models;
import org.lnclink.runtime.Progress;

/** Executes every registered node through the adapter. */
class EveryNodeTest {
  private static ExampleWorkflow workflow;
  private static List<NodeRun> once;

  @BeforeAll
  static void executeEveryNode(@TempDir Path folder) throws Exception {
    workflow = new ExampleWorkflow();
    Path own = Files.writeString(folder.resolve("links.csv"), ",gout,glioma\nH19,1,0\nXIST,0,1\n");
    NodeRun source =
        workflow.runWith(
            Map.of("associations", "file-or-url", "associationsFile", own.toString()),
            DataSourceNodeFactory.NODE);
    assertThat(
            ((Network)
                    new NodeRun(AssociationNetworkNodeFactory.NODE, Map.of(), source.out())
                        .execute()
                        .value(0))
                .cells()
                .size())
        .isEqualTo(2);
    PortObject pairs = workflow.run(ToTableNodeFactory.NODE, workflow.network).out();
    for (String name : Models.names()) {
      PortObject model = workflow.model(name, workflow.network);
      workflow.run(PredictorNodeFactory.NODE, model, pairs);
      workflow.run(CandidateRankerNodeFactory.NODE, model, workflow.ontology, workflow.data.out(3));
    }
    workflow.run(NeighbourhoodNodeFactory.NODE, workflow.model("degree", workflow.network), pairs);
    workflow.run(
        AttachNamesNodeFactory.NODE,
        ExampleWorkflow.port(
            Table.builder(Column.integer("Column0"), Column.integer("Column1"))
                .row(1, 0)
                .row(0, 0)
                .row(0, 1)
                .build()),
        ExampleWorkflow.port(Lines.table("XIST\nMEG3\nH19")),
        ExampleWorkflow.port(Lines.table("gout\nglioma")));
    NodeRun summary = workflow.crossValidate("random-walk");
    Map<String, String> report = Map.of("file", folder.resolve("new/report.html").toString());
    workflow.runWith(report, ReportWriterNodeFactory.NODE, summary.out(3));
    assertThat(Files.readString(folder.resolve("new/report.html")))
        .isEqualTo(summary.table(3).text(0, 0));
    assertThatThrownBy(new NodeRun(ReportWriterNodeFactory.NODE, report, summary.out(3))::execute)
        .hasMessageContaining("exists");
    workflow.loop(training -> List.of(workflow.model("random-walk", training)));
    workflow.runWith(
        Map.of("model", "random-walk", "grid", "baseline.restart=0.3,0.8"),
        TunedLearnerNodeFactory.NODE,
        workflow.network,
        workflow.ontology);
    NodeRun fold = workflow.folds().get(0);
    PortObject embedding = workflow.convolved(fold.out());
    workflow.run(PairFeaturesNodeFactory.NODE, fold.out(), fold.out(1), embedding);
    workflow.run(
        TableToEmbeddingNodeFactory.NODE, workflow.run(ToTableNodeFactory.NODE, embedding).out());
    workflow.run(
        TableToSimilarityNodeFactory.NODE,
        workflow.run(ToTableNodeFactory.NODE, workflow.semantic).out());

    workflow.run(BiologyEmbeddingNodeFactory.NODE, workflow.network, workflow.biology);
    Set<String> names = new HashSet<>();
    once = workflow.runs.stream().filter(run -> names.add(run.node().name())).toList();
  }

  private static NodeRun first(StageNode<?> node) {
    return once.stream().filter(run -> run.node().equals(node)).findFirst().orElseThrow();
  }

  @Test
  void noRegisteredNodeIsLeftOut() throws Exception {
    assertThat(once.stream().map(run -> run.node().name()))
        .containsExactlyInAnyOrderElementsOf(
            Registry.entries().stream().map(entry -> entry.node().name()).toList());
  }

  @Test
  void eachOutputIsWhatConfigurePromised() {
    for (NodeRun run : workflow.runs) {
      for (int port = 0; port < run.node().outputs().size(); port++) {
        String place = run.node().name() + ", output " + port;
        assertThat(run.out(port)).as(place).isNotNull();
        if (run.promised(port) instanceof DataTableSpec promised) {
          assertThat(structure((DataTableSpec) run.out(port).getSpec()))
              .as(place)
              .isEqualTo(structure(promised));
        } else if (run.promised(port) instanceof ValueSpec promised) {
          assertThat(run.out(port).getSpec())
              .as(place)
              .usingRecursiveComparison()
              .ignoringFields("fromLinks", "preview")
              .isEqualTo(promised);
          Preview said = promised.preview();
          Preview is = ((ValueSpec) run.out(port).getSpec()).preview();
          assertThat(said.made()).as(place).isIn("", is.made());
          assertThat(is.widths()).as(place).containsAllEntriesOf(said.widths());
          assertThat(said.scope()).as(place).isIn(Preview.Scope.UNKNOWN, is.scope());
        }
      }
    }
  }

  private static List<String> structure(DataTableSpec spec) {
    return KnimeTables.columns(spec).stream()
        .map(column -> column.name() + " " + column.type())
        .toList();
  }

  @Test
  void eachViewOpens() {
    assertThat(once)
        .filteredOn(run -> run.node().view() != null)
        .allSatisfy(
            run ->
                assertThat(run.view())
                    .as(run.node().name())
                    .containsIgnoringCase("<!doctype html>"));
  }

  @Test
  void theTunedLearnersViewListsWhatWasTried() {
    assertThat(first(TunedLearnerNodeFactory.NODE).view())
        .contains("Values tried", "Mean of the inner folds");
  }

  @Test
  void aCancelledNodeStopsAndSaysSo() {
    for (NodeRun run : once) {
      Loop loop = new Loop();
      loop.begin(0, true);
      assertThatThrownBy(() -> run.cancelledHalfWay().execute(loop), run.node().name())
          .isInstanceOf(CanceledExecutionException.class);
    }
  }

  @Test
  void thePredictorAppendsTheModelsScores() throws Exception {
    Model model = (Model) first(LinkRankerNodeFactory.NODE).value(0);
    Table scored = first(PredictorNodeFactory.NODE).table(0);
    assertThat(scored.size()).isEqualTo(first(ToTableNodeFactory.NODE).table(0).size());
    for (Rows.Row row : Rows.of(scored).list()) {
      int lncrna = model.network().lncrnas().indexOf(row.text("lncrna"));
      int disease = model.network().diseases().indexOf(row.text("disease"));
      assertThat((float) row.number("score"))
          .isEqualTo(model.scoreDisease(disease, Progress.NONE)[lncrna]);
    }
  }

  @Test
  void aSimilarityAndAnEmbeddingComeBackFromTheirTables() {
    Similarity similarity = (Similarity) first(TableToSimilarityNodeFactory.NODE).value(0);
    Similarity semantic = (Similarity) first(SemanticSimilarityNodeFactory.NODE).value(0);
    assertThat(similarity.on(semantic.names())).isDeepEqualTo(semantic.values());

    Embedding embedding = (Embedding) first(TableToEmbeddingNodeFactory.NODE).value(0);
    List<NodeRun> encoders =
        workflow.runs.stream()
            .filter(run -> run.node().equals(GcnAttentionNodeFactory.NODE))
            .toList();
    ((Embedding) encoders.get(encoders.size() - 1).value(0))
        .sides()
        .forEach(
            (side, vectors) ->
                assertThat(embedding.vectors(side).on(vectors.names()))
                    .isDeepEqualTo(vectors.rows()));
  }

  @Test
  void attachedNamesReachTheNetwork() throws Exception {
    Table pairs =
        workflow
            .run(
                ToTableNodeFactory.NODE,
                workflow
                    .run(
                        AssociationNetworkNodeFactory.NODE,
                        first(AttachNamesNodeFactory.NODE).out())
                    .out())
            .table(0);
    assertThat(Rows.of(pairs).stream().map(row -> row.text("lncrna") + "~" + row.text("disease")))
        .containsExactlyInAnyOrder("XIST~gout", "H19~glioma");
  }

  @Test
  void evaluationRefusesAModelThatHasSeenTheTestLinks() {
    PortObject fold = first(HoldOutNodeFactory.NODE).out(1);
    NodeRun evaluation =
        new NodeRun(
            EvaluationNodeFactory.NODE, Map.of(), fold, first(LinkRankerNodeFactory.NODE).out());
    assertThatThrownBy(evaluation::execute)
        .isInstanceOf(KNIMEException.class)
        .hasMessageContaining("Leak: ");
  }

  @Test
  void aStagesWarningBecomesTheNodes() throws Exception {
    NodeRun degree =
        new NodeRun(BaselineNodeFactory.NODE, Map.of(), workflow.network, workflow.semantic);
    assertThat(degree.execute().warning())
        .isEqualTo("The degree product does not use similarities.");
  }

  @Test
  void anEmptyTableGivesEmptyTablesOrIsRefusedByItsPortsName() throws Exception {
    PortObject empty = ExampleWorkflow.port(Table.builder(Column.text("line")).build());
    assertThatThrownBy(new NodeRun(OntologyParserNodeFactory.NODE, Map.of(), empty)::execute)
        .hasMessageStartingWith("Lines table: it has no rows.");
    NodeRun sequences = new NodeRun(FastaParserNodeFactory.NODE, Map.of(), empty).execute();
    assertThat(sequences.table(0).size()).isZero();
    assertThat(sequences.warning()).contains("no rows");
    assertThat(sequences.view()).containsIgnoringCase("<!doctype html>");
    PortObject noPairs =
        ExampleWorkflow.port(Table.builder(Column.text("lncrna"), Column.text("disease")).build());
    assertThat(
            new NodeRun(
                    PredictorNodeFactory.NODE,
                    Map.of(),
                    first(LinkRankerNodeFactory.NODE).out(),
                    noPairs)
                .execute()
                .table(0)
                .columns())
        .extracting(Column::name)
        .containsExactly("lncrna", "disease", "score");
    NodeRun merged =
        new NodeRun(
                AssociationNetworkNodeFactory.NODE, Map.of(), List.of(noPairs, workflow.data.out()))
            .execute();
    assertThat(((Network) merged.value(0)).cells().size()).isEqualTo(150);
    assertThat(merged.warning()).contains("1 table without rows left out");
  }

  @Test
  void eachTableIsKnownBeforeExecutionUnlessItsColumnsAreAFilesOwn() {
    assertThat(
            workflow.runs.stream()
                .filter(
                    run ->
                        IntStream.range(0, run.node().outputs().size())
                            .anyMatch(port -> run.promised(port) == null))
                .map(run -> run.node().name())
                .distinct())
        .isSubsetOf("Attach Names", "Data Source");
  }

  @Test
  void eachPortHasASummaryAndAPage() {
    Set<Class<?>> kinds = new HashSet<>();
    for (NodeRun run : once) {
      for (int port = 0; port < run.node().outputs().size(); port++) {
        if (run.out(port) instanceof ValuePortObject object && kinds.add(object.getClass())) {
          assertThat(object.getSummary()).matches(".+; .+: .+");
          assertThat(Pages.of(object.value())).contains("<h1>", "<dd>");
        }
      }
    }
    assertThat(kinds).hasSize(7);
  }
}
