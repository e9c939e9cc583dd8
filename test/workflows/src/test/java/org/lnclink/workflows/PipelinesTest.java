package org.lnclink.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole pipelines as nodes, from files, beside the command line on the same files. */
@InKnime
class PipelinesTest {
  private static final String[] LEARNERS = {"ranker", "nagtlda", "magcnse"};
  private static final List<String> SMALL =
      List.of(
          "ranker.rounds=4",
          "ranker.trees=10",
          "ranker.steps=20",
          "sdne.epochs=10",
          "transformer.epochs=20",
          "transformer.width=16",
          "gcn.epochs=10",
          "gcn.width=16",
          "gcn.filters=8",
          "stack.folds=2",
          "stack.forestTrees=5",
          "stack.xgboostTrees=10",
          "stack.lightgbmTrees=10",
          "stack.obliviousTrees=10",
          "split.folds=3");

  private static Path associations;
  private static Path ontology;
  private static Path sequences;

  @BeforeAll
  static void writeInputs() throws IOException {
    StudyFiles study =
        StudyFiles.write(Project.folder("inputs"), "lncrnas=50", "diseases=24", "links=220");
    associations = study.associations();
    ontology = study.ontology();
    sequences = study.sequences();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ranker", "nagtlda", "magcnse"})
  void aChainGivesTheCommandLinesScoresAndReopensInANewProcess(String model, Installation knime)
      throws Exception {
    Path folder = Project.folder("predict-" + model);
    List<String> options = study(model);
    options.addAll(List.of("--set", "candidates.top=0"));
    Path expected = CommandLine.run("predict", options, folder).resolve("candidates.tsv");

    knime.run("pipelines.Predict", folder, options.toArray());
    knime.run("pipelines.Reopen", folder.resolve("reopen"), folder);

    for (String table : List.of("candidates.tsv", "stored.tsv", "again.tsv")) {
      CommandLine.assertSame(folder.resolve(table), expected);
    }
  }

  @Test
  void aSweepNeedsNoNamesAndGivesItsFiguresAsFlowVariables(Installation knime) throws Exception {
    knime.run("pipelines.Sweeping", Project.folder("sweep"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Evaluate", "Compare"})
  void aLoopOverTheFoldsGivesTheCommandLinesFigures(String loop, Installation knime)
      throws Exception {
    Path folder = Project.folder("loop-" + loop);
    List<String> options = study("ranker", "nagtlda", "magcnse", "random-walk");

    knime.run("pipelines." + loop, folder, options.toArray());

    CommandLine.assertSame(
        folder.resolve("metrics.tsv"),
        CommandLine.run("evaluate", options, folder).resolve("metrics.tsv"));
  }

  @Test
  void theComponentsInTheWorkspaceGiveTheCommandLinesResults(Installation knime) throws Exception {
    Path folder = Project.folder("components");
    List<String> files =
        List.of("--associations", associations.toString(), "--ontology", ontology.toString());
    List<String> fasta = List.of("--sequences", sequences.toString());
    List<String> folds = List.of("--set", "split.folds=2");
    knime.run(
        "pipelines.Dropped",
        folder,
        Stream.of(files, fasta, folds).flatMap(List::stream).toArray());

    assertSame(folder, "NAGTLDA", "nagtlda", files, List.of());
    assertSame(folder, "MAGCNSE", "magcnse", files, List.of());
    assertSame(folder, "MAGCNSE with Sequences", "magcnse", files, fasta);
    assertSame(folder, "Export to Candidates", "ranker", files, List.of());
    assertSame(folder, "metrics", "nagtlda", files, folds);
  }

  private static void assertSame(
      Path folder, String table, String model, List<String> files, List<String> more)
      throws Exception {
    boolean metrics = table.equals("metrics");
    List<String> options =
        Stream.of(List.of("--model", model), files, more).flatMap(List::stream).toList();
    Path results =
        CommandLine.run(
            metrics ? "evaluate" : "predict",
            options,
            Files.createDirectories(folder.resolve(table)));
    CommandLine.assertSame(
        folder.resolve(table + ".tsv"),
        results.resolve(metrics ? "metrics.tsv" : "candidates.tsv"));
  }

  @Test
  void gipBeforeHoldOutIsRefused(Installation knime) throws Exception {
    knime.run("pipelines.Leak", Project.folder("leak"), linksAlone("nagtlda").toArray());
  }

  @Test
  void cancellingChangesNoResult(Installation knime) throws Exception {
    Path folder = Project.folder("cancel");
    List<String> options = study("nagtlda");
    options.addAll(List.of("--set", "transformer.epochs=400", "--set", "sdne.epochs=100"));

    knime.run("pipelines.Cancel", folder, options.toArray());

    CommandLine.assertSame(
        folder.resolve("nagtlda.tsv"),
        CommandLine.run("predict", options, folder).resolve("candidates.tsv"));
  }

  @Test
  void twoBranchesAtOnceEqualOneAfterTheOther(Installation knime) throws Exception {
    knime.run("pipelines.Branches", Project.folder("branches"), study(LEARNERS).toArray());
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void fiftyIterationsOfEachLearnerKeepMemoryFlat(Installation knime) throws Exception {
    List<String> options = study("ranker", "nagtlda", "magcnse", "random-walk");
    options.addAll(List.of("--set", "candidates.top=1"));
    knime
        .withJavaOptions("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch")
        .run("pipelines.Loops", Project.folder("loops"), options.toArray());
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void nativeLibrariesLoadFromAFolderOfOurOwn(Installation knime) throws Exception {
    Object[] options = linksAlone("magcnse", "nagtlda").toArray();
    knime.run("pipelines.NativeLibraries", Project.folder("natives"), options);
    try (Stream<Path> versions = Files.list(knime.userHome().resolve(".lnclink"))) {
      assertThat(versions)
          .allMatch(folder -> folder.getFileName().toString().matches(".*\\d\\.\\d.*"));
    }
  }

  private static List<String> linksAlone(String... models) {
    List<String> options = new ArrayList<>(List.of("--associations", associations.toString()));
    Stream.of(models).forEach(model -> options.addAll(List.of("--model", model)));
    SMALL.forEach(setting -> options.addAll(List.of("--set", setting)));
    return options;
  }

  /** Its chain has a Name Harmonizer, which those of the components' test and the examples lack. */
  private static List<String> study(String... models) {
    List<String> options = linksAlone(models);
    options.addAll(List.of("--set", "names.synonyms=true"));
    options.addAll(List.of("--ontology", ontology.toString(), "--sequences", sequences.toString()));
    return options;
  }
}
