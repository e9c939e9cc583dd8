package org.lnclink.workflows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.data.Table;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.pipeline.ExampleData;
import org.lnclink.pipeline.ExampleSettings;
import org.lnclink.settings.Settings;

/** The made-up study without its biology, as files. */
record StudyFiles(Path associations, Path ontology, Path sequences) {
  static StudyFiles write(Path folder, String... settings) throws IOException {
    ExampleData.Tables study = ExampleData.generate(Settings.of(ExampleSettings.class, settings));
    Path associations = folder.resolve("associations.tsv");
    new OutputFiles().table(associations, study.associations()).write();
    return new StudyFiles(
        associations,
        Files.write(folder.resolve("ontology.obo"), lines(study.ontologyLines())),
        Files.write(folder.resolve("sequences.fasta"), lines(study.fastaLines())));
  }

  private static List<String> lines(Table table) {
    return IntStream.range(0, table.size()).mapToObj(row -> table.text(row, 0)).toList();
  }
}
