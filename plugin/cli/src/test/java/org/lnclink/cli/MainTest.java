package org.lnclink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  private record Outcome(int status, String out, String err) {}

  @TempDir private Path folder;

  @BeforeEach
  void writeInputs() throws IOException {
    write(
        "links.csv",
        "lncRNA,Disease\nH19,Colon Cancer\nH19,lung cancer\nMEG3,lung cancer\n=PVT1,gout\n");
    write("later.tsv", "lncrna\tdisease\tpmid\nmeg3\tcancer of colon\t123\n");
    write("empty.tsv", "");
    write("genes.fa", ">H19\nACGU\n>MEG3\nacgg\n");
    write(
        "terms.obo",
        """
        [Term]
        id: X:1
        name: cancer

        [Term]
        id: X:2
        name: colon cancer
        synonym: "cancer of colon" EXACT []
        is_a: X:1

        [Term]
        id: X:3
        name: lung cancer
        is_a: X:1
        """);
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  /** Runs a line whose words are split at spaces. A word that starts with ~ is a file here. */
  private Outcome run(String line) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words =
        Arrays.stream(line.split(" "))
            .map(word -> word.startsWith("~") ? folder.resolve(word.substring(1)).toString() : word)
            .toArray(String[]::new);
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Outcome(status, out.toString(), err.toString());
  }

  private Outcome succeed(String line) {
    Outcome outcome = run(line);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome;
  }

  private List<List<String>> rows(String name) throws IOException {
    return Files.readAllLines(folder.resolve(name)).stream()
        .map(line -> List.of(line.split("\t", -1)))
        .toList();
  }

  @Test
  void predictRunsOnTheExampleAndSaysSo() throws IOException {
    Outcome outcome = succeed("predict --top 2 --set ranker.steps=20 --out ~out");
    assertThat(outcome.err()).contains("built-in example, which is made up");
    assertThat(outcome.out()).contains("MADEUP");
    assertThat(rows("out/candidates.tsv")).hasSize(1 + 2 * 48);
    assertThat(rows("out/candidates.tsv").get(0)).startsWith("disease", "rank", "lncrna", "score");
    assertThat(folder.resolve("out/report.html")).content().contains("MADEUP");
  }

  @Test
  void predictListsEveryOtherPairOfADiseaseWithItsEvidence() throws IOException {
    succeed(
        "predict --model degree --associations ~links.csv --ontology ~terms.obo --disease X:2"
            + " --evidence ~later.tsv --top all --out ~out");
    List<List<String>> rows = rows("out/candidates.tsv");
    assertThat(rows).hasSize(3);
    assertThat(rows.stream().skip(1).map(row -> row.get(0))).containsOnly("Colon Cancer");
    assertThat(rows.stream().filter(row -> row.contains("123")).map(row -> row.get(2)))
        .containsExactly("MEG3");
    assertThat(rows).noneMatch(row -> row.get(2).startsWith("="));
  }

  @Test
  void evaluateShowsDegreeBesideTheModelAndItsFoldsCanBeRunAgain() throws IOException {
    succeed("evaluate --model random-walk --seed 4 --out ~all");
    List<List<String>> all = rows("all/metrics.tsv");
    assertThat(all.get(0))
        .startsWith("model", "fold", "auc", "aupr", "auc_all", "aupr_all", "recall_at_10");
    assertThat(all.stream().filter(row -> row.get(0).equals("degree")).map(row -> row.get(1)))
        .containsExactly("1", "2", "3", "4", "5", "mean", "sd");

    succeed("evaluate --model random-walk --seed 4 --folds ~all/folds.tsv --fold 3 --out ~one");
    assertThat(rows("one/metrics.tsv").stream().filter(row -> row.get(1).equals("3")))
        .hasSize(2)
        .isSubsetOf(all);
  }

  @Test
  void thePublishedProtocolMarksEveryRow() throws IOException {
    succeed("evaluate --model degree --published-protocol --out ~out");
    assertThat(rows("out/metrics.tsv").stream().skip(1))
        .hasSize(7)
        .allMatch(r -> r.contains("leaky"));
  }

  @Test
  void inspectCountsAndListsNames() throws IOException {
    Outcome outcome =
        succeed(
            "inspect --associations ~links.csv --ontology ~terms.obo --sequences ~genes.fa --out ~out");
    assertThat(outcome.out())
        .startsWith("lncrnas\t3\ndiseases\t3\nlinks\t4\ndiseases_in_ontology\t2\n")
        .contains("lncrnas_with_sequence\t2\n");
    assertThat(rows("out/names.tsv").stream().map(row -> row.subList(0, 4)))
        .contains(
            List.of("kind", "name", "id", "label"),
            List.of("disease", "Colon Cancer", "X:2", "colon cancer"),
            List.of("disease", "gout", "", ""));
  }

  @Test
  void similarityWritesALabelledMatrix() throws IOException {
    succeed("similarity semantic --ontology ~terms.obo --weight 1 --out ~terms.tsv");
    assertThat(rows("terms.tsv").get(2)).containsExactly("X:2", "0.6666667", "1", "0.5");

    succeed("similarity sequence --associations ~links.csv --sequences ~genes.fa --out ~genes.tsv");
    assertThat(rows("genes.tsv")).hasSize(4);
    assertThat(rows("genes.tsv").stream().filter(row -> row.get(0).equals("H19")).toList().get(0))
        .containsExactlyInAnyOrder("H19", "1", "0.75", "0");
  }

  @Test
  void settingsListsDefaultsAndRanges() {
    assertThat(succeed("settings").out()).contains("semantic.weight\t0.5\ta number from 0 to 1\t");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "predict --associations ~absent.tsv|absent.tsv: there is no such file",
        "predict --associations ~empty.tsv|empty.tsv: it is empty",
        "predict --associations ~genes.fa|genes.fa",
        "predict --ontology ~terms.obo|--associations is missing",
        "predict --model forest|There is no model \"forest\"",
        "predict --top 0|--top takes a whole number from 1",
        "predict --threads 0|--threads must be at least 1",
        "predict --set nafs.hop=2|nafs has no setting \"hop\"",
        "predict --model degree --disease scurvy|Nothing is known about the disease \"scurvy\"",
        "predict --associations ~out/candidates.tsv|is an input",
        "predict --associations ~links.csv --ontology ~terms.obo --disease-similarity ~x|not both",
        "evaluate --split diseases --until 2017|--until goes with --split time",
        "evaluate --model degree --fold 9|there is no fold 9"
      })
  void badInputGetsOneLineAndLeavesEarlierOutputWhole(String line, String cause)
      throws IOException {
    Files.createDirectory(folder.resolve("out"));
    write("out/candidates.tsv", "earlier");

    Outcome outcome = run(line + " --out ~out");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err().lines().filter(text -> !text.contains("built-in example")))
        .singleElement()
        .asString()
        .startsWith("lnclink: ")
        .contains(cause);
    assertThat(folder.resolve("out").toFile().list()).containsExactly("candidates.tsv");
    assertThat(folder.resolve("out/candidates.tsv")).hasContent("earlier");
  }
}
