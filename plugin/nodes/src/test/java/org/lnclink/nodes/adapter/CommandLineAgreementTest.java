package org.lnclink.nodes.adapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.knime.core.node.port.PortObject;
import org.lnclink.cli.Main;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.nodes.associationnetwork.AssociationNetworkNodeFactory;
import org.lnclink.nodes.baseline.BaselineNodeFactory;
import org.lnclink.nodes.candidateranker.CandidateRankerNodeFactory;
import org.lnclink.nodes.evaluationsummary.EvaluationSummaryNodeFactory;
import org.lnclink.nodes.genecatalogue.GeneCatalogueNodeFactory;

/** The nodes and the command line write the same bytes. */
class CommandLineAgreementTest {
  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("org.lnclink.pipeline.Models#names")
  void predict(String name) throws Exception {
    ExampleWorkflow workflow = new ExampleWorkflow();
    PortObject model = workflow.model(name, workflow.network);
    Table candidates =
        workflow.run(CandidateRankerNodeFactory.NODE, model, workflow.ontology).table(0);

    commandLine("predict", "--model", name);
    assertSame(candidates, "candidates.tsv");
  }

  @ParameterizedTest
  @MethodSource("org.lnclink.pipeline.Models#names")
  void evaluate(String name) throws Exception {
    NodeRun summary = new ExampleWorkflow().crossValidate(name);

    commandLine("evaluate", "--model", name, "--split", "pairs");
    assertSame(summary.table(2), "metrics.tsv");
  }

  @Test
  void theLoopNodesCompareModels() throws Exception {
    ExampleWorkflow workflow = new ExampleWorkflow();
    NodeRun end =
        workflow.loop(
            links ->
                List.of(
                    workflow.model("ranker", links),
                    workflow.model("degree", links),
                    workflow.model("random-walk", links)));

    commandLine("evaluate", "--model", "ranker", "--model", "random-walk", "--split", "pairs");
    assertSame(workflow.run(EvaluationSummaryNodeFactory.NODE, end.out(2)).table(2), "metrics.tsv");
    assertSame(end.table(1), "comparisons.tsv");
  }

  @Test
  void theLoopNodesMeasureFirstLinksOnTheDefaultSplit(@TempDir Path inputs) throws Exception {
    ExampleWorkflow workflow = new ExampleWorkflow();
    PortObject genes = workflow.run(GeneCatalogueNodeFactory.NODE, workflow.madeUp.out()).out();
    PortObject network =
        workflow
            .run(AssociationNetworkNodeFactory.NODE, workflow.data.out(), workflow.ontology, genes)
            .out();
    NodeRun end =
        workflow.loop(
            "auto", network, links -> List.of(workflow.run(BaselineNodeFactory.NODE, links).out()));
    Path links = inputs.resolve("links.tsv");
    Path catalogue = inputs.resolve("genes.tsv");
    new OutputFiles()
        .table(links, workflow.data.table(0))
        .table(catalogue, workflow.madeUp.table(0))
        .write();
    Path ontology =
        Files.write(
            inputs.resolve("terms.obo"),
            Rows.of(workflow.data.table(1)).list().stream().map(row -> row.text("line")).toList());

    run(
        List.of(
            "evaluate",
            "--model",
            "degree",
            "--associations",
            links.toString(),
            "--ontology",
            ontology.toString(),
            "--genes",
            catalogue.toString(),
            "--set",
            "split.folds=2"));
    assertSame(workflow.run(EvaluationSummaryNodeFactory.NODE, end.out(2)).table(2), "metrics.tsv");
    assertThat((Double) end.variables().get("first_auc")).isBetween(0.0, 1.0);
  }

  private void commandLine(String... arguments) {
    List<String> all = new ArrayList<>(List.of(arguments));
    ExampleWorkflow.SMALL.forEach(setting -> all.addAll(List.of("--set", setting)));
    run(all);
  }

  private void run(List<String> arguments) {
    List<String> all = new ArrayList<>(arguments);
    all.addAll(List.of("--out", folder.toString()));
    StringWriter said = new StringWriter();
    PrintWriter out = new PrintWriter(said);
    assertThat(Main.run(out, out, all.toArray(String[]::new))).as(said::toString).isZero();
  }

  private void assertSame(Table ofNodes, String file) throws IOException {
    Path written = folder.resolve("nodes-" + file);
    new OutputFiles().table(written, ofNodes).write();
    assertThat(ofNodes.size()).isPositive();
    assertIterableEquals(Files.readAllLines(folder.resolve(file)), Files.readAllLines(written));
  }
}
