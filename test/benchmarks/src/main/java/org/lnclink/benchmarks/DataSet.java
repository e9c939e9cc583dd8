package org.lnclink.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.io.table.TableFiles;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.ExampleData;
import org.lnclink.pipeline.ExampleSettings;
import org.lnclink.pipeline.Study;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/** The input files of one network. It has an ontology or a disease similarity. */
record DataSet(String name, Path associations, @Nullable Path ontology, @Nullable Path similarity) {
  static final Path SHARED =
      Path.of(Objects.requireNonNullElse(System.getenv("LNCLINK_DATA"), "../shared"))
          .toAbsolutePath()
          .normalize();
  static final Path SEQUENCES = SHARED.resolve("data/sequences/lncrna-refseq.fasta");

  /** No default was chosen on the networks of this seed. */
  private static final long SEED = 8_191;

  static DataSet named(String name) {
    Path folder = SHARED.resolve("benchmarks/" + name);
    return switch (name) {
      case "d1", "d2", "d3" ->
          new DataSet(
              name,
              folder.resolve("associations.tsv"),
              null,
              folder.resolve("disease-similarity.tsv"));
      case "lncrnadisease" ->
          new DataSet(
              name,
              SHARED.resolve("data/exports/lncrnadisease-v2.xlsx"),
              SHARED.resolve("data/ontologies/doid-2016-09-01.obo"),
              null);
      case "tiny" -> generated(name, 60, 24, 300);
      case "medium", "500-diseases" -> generated(name, 2_000, 500, 12_000);
      case "5000-diseases" -> generated(name, 20_000, 5_000, 120_000);
      case "large" -> generated(name, 50_000, 2_000, 150_000);
      default -> throw InputException.of("There is no data set \"%s\".", name);
    };
  }

  private static DataSet generated(String name, int lncrnas, int diseases, int links) {
    Path associations = Benchmarks.RESULTS.resolve("generated/" + name + ".tsv");
    Path ontology = associations.resolveSibling(name + ".obo");
    if (!Files.exists(associations)) {
      ExampleData.Tables tables =
          ExampleData.generate(new ExampleSettings(lncrnas, diseases, links, SEED));
      StringBuilder lines = new StringBuilder();
      for (int row = 0; row < tables.ontologyLines().size(); row++) {
        lines.append(tables.ontologyLines().text(row, 0)).append('\n');
      }
      new OutputFiles()
          .table(associations, tables.associations())
          .text(ontology, lines.toString())
          .write();
    }
    return new DataSet(name, associations, ontology, null);
  }

  /** Whether its files are there; says so where they are not. */
  boolean isPresent() {
    boolean present = Files.exists(associations);
    if (!present) {
      System.err.println("Skipped " + name + ": " + associations + " is absent.");
    }
    return present;
  }

  /** The fixed folds of d1, d2 and d3. */
  Path folds() {
    return associations.resolveSibling("folds.tsv");
  }

  /** The options that give these files to the command line, or to a workflow. */
  List<String> options() {
    List<String> options = new ArrayList<>(List.of("--associations", associations.toString()));
    options.addAll(
        ontology == null
            ? List.of("--disease-similarity", String.valueOf(similarity))
            : List.of("--ontology", ontology.toString()));
    return options;
  }

  Study read(@Nullable Path sequences) {
    return new Study(
        new Study.Tables(
            List.of(TableFiles.read(associations)),
            Stream.ofNullable(read(ontology, TableFiles::lines)).toList(),
            read(similarity, TableFiles::read),
            read(sequences, TableFiles::lines),
            null,
            null),
        Configuration.of(),
        Progress.NONE);
  }

  private static @Nullable Table read(@Nullable Path file, Function<Path, Table> reader) {
    return file == null ? null : reader.apply(file);
  }
}
