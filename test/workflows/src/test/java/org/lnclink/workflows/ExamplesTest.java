package org.lnclink.workflows;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files in examples/, which -Dlnclink.update has KNIME write again. */
@InKnime
class ExamplesTest {
  private static Path results;

  @BeforeAll
  static void areCurrentAndRunAsImported(Installation knime) throws Exception {
    if (Boolean.getBoolean("lnclink.update")) {
      knime.run("examples.Write", Project.folder("examples-written"), Project.ROOT);
    }
    results = Project.folder("examples");
    knime.run("examples.Check", results, Project.ROOT);
  }

  @ParameterizedTest
  @CsvSource({"1-nagtlda, nagtlda", "2-magcnse, magcnse", "3-export-to-candidates, ranker"})
  void giveTheCommandLinesScores(String example, String model) throws Exception {
    Path folder = Project.folder("example-" + model);
    StudyFiles study = StudyFiles.write(folder);
    List<String> options =
        List.of(
            "--model",
            model,
            "--associations",
            study.associations().toString(),
            "--ontology",
            study.ontology().toString(),
            "--sequences",
            study.sequences().toString());
    Path expected = CommandLine.run("predict", options, folder);

    CommandLine.assertSame(
        scores(results.resolve(example + ".tsv")), scores(expected.resolve("candidates.tsv")));
  }

  /** The disease, rank, lncRNA and score. Later columns name the evidence's file or table. */
  private static Path scores(Path candidates) throws Exception {
    List<String> lines =
        Files.readAllLines(candidates).stream()
            .map(line -> String.join("\t", Arrays.copyOf(line.split("\t"), 4)))
            .toList();
    return Files.write(Path.of(candidates + ".scores"), lines);
  }
}
