package org.lnclink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.Rows;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.io.table.TableFiles;
import org.lnclink.pipeline.Models;

class EvaluateTest {
  private static final String WALK = "evaluate --model random-walk ";

  @TempDir private Path folder;
  private final StringWriter err = new StringWriter();

  /** Runs a line whose words are split at spaces. A ~ stands for the test's folder. */
  private int run(String line) {
    err.getBuffer().setLength(0);
    String[] words =
        Arrays.stream(line.split(" "))
            .map(word -> word.replace("~", folder + "/"))
            .toArray(String[]::new);
    return Main.run(new PrintWriter(new StringWriter()), new PrintWriter(err), words);
  }

  private void succeed(String line) {
    assertThat(run(line)).as(err::toString).isZero();
  }

  private Rows rows(String file) {
    return Rows.of(TableFiles.read(folder.resolve(file)));
  }

  private List<String> cells(String file, String model, List<Metric> metrics) {
    return rows(file).where("model", model).stream()
        .flatMap(row -> metrics.stream().map(metric -> row.text(metric.column())))
        .toList();
  }

  @Test
  void fiveJobsCombinedEqualOneRun() throws IOException {
    succeed(WALK + "--out ~whole");
    for (int fold = 1; fold <= 5; fold++) {
      succeed(WALK + "--fold " + fold + " --out ~" + fold);
    }
    succeed("combine ~3 ~1 ~5 ~2 ~4 --out ~joined");
    try (Stream<Path> files = Files.list(folder.resolve("whole"))) {
      assertThat(files.filter(file -> !file.endsWith(EvaluationFiles.JOB)))
          .hasSizeGreaterThan(7)
          .allSatisfy(
              file ->
                  assertThat(folder.resolve("joined").resolve(file.getFileName()))
                      .hasSameBinaryContentAs(file));
    }
    succeed("combine ~1 ~2 --out ~part");
    assertThat(err.toString()).contains("lacks 3 of the 5 folds");
    assertThat(run("combine ~part ~2 --out ~bad")).isEqualTo(2);
    assertThat(err.toString()).contains("both hold fold 2");
    assertThat(run("combine ~1 ~2 --out ~2")).isEqualTo(2);
    Map.of(
            "--seed 2",
            "folds",
            "--set baseline.restart=0.5",
            "settings",
            "--set example.seed=2",
            "inputs",
            "--model degree",
            "models")
        .forEach(
            (other, cause) -> {
              succeed(WALK + other + " --fold 2 --out ~other");
              assertThat(run("combine ~1 ~other --out ~bad")).isEqualTo(2);
              assertThat(err.toString()).contains("do not belong together", "different " + cause);
            });
    assertThat(folder.resolve("bad")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"test", "all"})
  void ourOwnScoresFedBackGiveTheSameMetrics(String kept) {
    succeed(WALK + "--set evaluation.scores=" + kept + " --out ~own");
    succeed("evaluate --scores mine=~own/scores.tsv --folds ~own/folds.tsv --out ~back");
    // A table of scores holds the network's pairs, and none of the rest of the genome.
    List<Metric> metrics =
        kept.equals("all")
            ? Stream.of(Metric.values()).filter(one -> !Metric.GENOME.contains(one)).toList()
            : List.of(Metric.AUC, Metric.AUPR, Metric.AUC_SPECIFIC);
    assertThat(cells("back/metrics.tsv", "mine", metrics))
        .isNotEmpty()
        .isEqualTo(cells("own/metrics.tsv", "random-walk", metrics));
    assertThat(rows("back/comparisons.tsv").where("model", "mine").distinct("against"))
        .containsExactly("degree");
    assertThat(err.toString()).contains("The leak check cannot follow the scores");
  }

  private void writeMatrix(
      String file, List<String> rows, List<String> columns, BiFunction<String, String, Object> cell)
      throws IOException {
    List<String> lines = new ArrayList<>(List.of("name\t" + String.join("\t", columns)));
    rows.forEach(
        row ->
            lines.add(
                row
                    + columns.stream()
                        .map(column -> "\t" + cell.apply(row, column))
                        .collect(Collectors.joining())));
    Files.write(folder.resolve(file), lines);
  }

  @Test
  void theOrderOfAMatrixChangesNoResult() throws IOException {
    List<String> lncrnas =
        new ArrayList<>(IntStream.range(100, 140).mapToObj(i -> "LINC00" + i).toList());
    List<String> diseases =
        new ArrayList<>(IntStream.range(0, 16).mapToObj(j -> "disease " + j).toList());
    String quick =
        " --set sdne.epochs=3 --set transformer.epochs=3 --set gcn.epochs=3 --set stack.folds=2 --set stack.xgboost=false --set stack.lightgbm=false --set ranker.rounds=3 --set ranker.steps=10 --set ranker.trees=10";
    Random random = new Random(1);
    for (String out : List.of("a", "b")) {
      Stream.of(lncrnas, diseases).forEach(names -> Collections.shuffle(names, random));
      writeMatrix(
          "links.tsv",
          lncrnas,
          diseases,
          (row, column) -> new SplittableRandom((row + column).hashCode()).nextInt(5) == 0 ? 1 : 0);
      Collections.shuffle(diseases, random);
      writeMatrix(
          "alike.tsv",
          diseases,
          diseases,
          (row, column) ->
              row.equals(column)
                  ? 1
                  : new SplittableRandom(row.hashCode() ^ column.hashCode()).nextInt(9) / 10.0);
      succeed(
          "evaluate --associations ~links.tsv --disease-similarity ~alike.tsv --fold 1 --out ~"
              + out
              + quick
              + Models.names().stream()
                  .map(name -> " --model " + name)
                  .collect(Collectors.joining()));
    }
    for (String file : List.of("folds.tsv", "scores.tsv", "metrics.tsv")) {
      assertThat(folder.resolve("a/" + file)).hasSameBinaryContentAs(folder.resolve("b/" + file));
    }
  }

  @Test
  void twoSettingsOfOneModelAreComparedAndTuningReportsEachFold() {
    succeed(
        WALK
            + "--model random-walk:baseline.restart=0.05 --tune baseline.restart=0.3,0.9 --split pairs --set nafs.hops=3 --out ~out");
    assertThat(err.toString()).contains("Not used, since this run has no such stage: nafs.hops.");
    Rows folds = rows("out/metrics.tsv").where(row -> row.has("test_links"));
    assertThat(folds.where("model", "random-walk").stream().map(row -> row.text("tuned")))
        .hasSize(5)
        .allMatch(choice -> choice.matches("baseline.restart=0.[39]"));
    assertThat(folds.where("model", "random-walk:baseline.restart=0.05").distinct("tuned"))
        .isEmpty();
    assertThat(rows("out/comparisons.tsv").distinct("against"))
        .containsExactly("random-walk:baseline.restart=0.05", "degree");
    assertThat(rows("out/comparisons.tsv").distinct("metric"))
        .as("the example has an ontology")
        .startsWith("auc_specific");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--set evaluation.scoreColumn=mine --set evaluation.name=mine|give the scores with --scores",
        "--set tuning.folds=2|--tune say what is tuned",
        "--set split.until=2017|applies only where split.split is time",
        "--split time --repeats 2|split.repeats would have no effect",
        "--folds ~folds.tsv --negatives 5|the folds table gives the split",
        "--set evaluation.fixedThreshold=0.2|evaluation.threshold is fixed",
        "--tune ranker.trees=10,20|no model of this run leaves that setting open",
        "--tune baseline.restart=0.5,7|must be a number from",
        "--tune baseline.restart|STAGE.SETTING=A,B,C",
        "--model random-walk:ranker.trees=20|ranker.trees would have no effect",
        "--scores ~one.tsv|NAME=FILE",
        "--scores degree=~one.tsv|kept for the degree product",
        "--scores mine=~one.tsv|no scores for fold 2",
        "--scores mine=~none.tsv|every score needs its fold"
      })
  void whatARunCannotHonourIsRefused(String flags, String cause) throws IOException {
    Files.writeString(folder.resolve("one.tsv"), "fold\tlncrna\tdisease\tscore\n1\ta\tb\t0.5\n");
    Files.writeString(folder.resolve("none.tsv"), "lncrna\tdisease\tscore\na\tb\t0.5\n");
    assertThat(run(WALK + flags + " --out ~out")).isEqualTo(2);
    assertThat(err.toString()).contains(cause);
    assertThat(folder.resolve("out")).doesNotExist();
  }
}
