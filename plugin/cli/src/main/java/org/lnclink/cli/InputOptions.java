package org.lnclink.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.association.NetworkSettings;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.io.table.TableFiles;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.ExampleBiology;
import org.lnclink.pipeline.ExampleData;
import org.lnclink.pipeline.ExampleSettings;
import org.lnclink.pipeline.Honoured;
import org.lnclink.pipeline.PublishedSet;
import org.lnclink.pipeline.Study;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Parallel;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that every command shares. */
final class InputOptions {
  @Option(
      names = "--associations",
      paramLabel = "FILE",
      description =
          "Known links: a list of pairs, a labelled matrix or a database export. Repeat it to merge"
              + " files. With no inputs, the built-in example runs.")
  private List<Path> associations = new ArrayList<>();

  @Option(
      names = "--ontology",
      paramLabel = "FILE",
      description =
          "A disease hierarchy: OBO, MeSH or a child/parent table. Repeat it to use several; the first gives the ids.")
  private List<Path> ontologies = new ArrayList<>();

  @Option(
      names = "--disease-similarity",
      paramLabel = "FILE",
      description = "A square matrix, in place of an ontology.")
  private @Nullable Path diseaseSimilarity;

  @Option(
      names = "--lncrna-names",
      paramLabel = "FILE",
      description = "The lncRNAs of a matrix without names, or of numbered pairs, in their order.")
  private @Nullable Path lncrnaNames;

  @Option(
      names = "--disease-names",
      paramLabel = "FILE",
      description = "The same for diseases, which also names the rows of --disease-similarity.")
  private @Nullable Path diseaseNames;

  @Option(names = "--sequences", paramLabel = "FILE", description = "lncRNA sequences as FASTA.")
  private @Nullable Path sequences;

  @Option(names = "--aliases", paramLabel = "FILE", description = "Gene symbols and their aliases.")
  private @Nullable Path aliases;

  @Option(
      names = "--overrides",
      paramLabel = "FILE",
      description = "Your own name matches, which win over all others.")
  private @Nullable Path overrides;

  @Mixin private final BiologyOptions biology = new BiologyOptions();

  @Option(
      names = "--set",
      paramLabel = "STAGE.SETTING=VALUE",
      description = "Changes a setting. \"lnclink settings\" lists them.")
  private List<String> assignments = new ArrayList<>();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many cores to use. Results do not depend on it. Default: all.")
  private int threads = Runtime.getRuntime().availableProcessors();

  /** The defaults, changed by a command's own flags and then by --set. */
  Configuration configuration(@Nullable Long seed, List<String> flags) {
    Configuration defaults = seed == null ? Configuration.of() : Configuration.of().withSeed(seed);
    return defaults.with(flags).with(assignments);
  }

  boolean isExample() {
    return files().findAny().isEmpty();
  }

  boolean hasAssociations() {
    return !associations.isEmpty() || isExample();
  }

  private Stream<Path> files() {
    return Stream.concat(
        Stream.of(associations, ontologies, biology.files()).flatMap(List::stream),
        Stream.of(diseaseSimilarity, lncrnaNames, diseaseNames, sequences, aliases, overrides)
            .filter(Objects::nonNull));
  }

  /** Reads the files, or makes up the example where none is given. */
  Study.Tables tables(Configuration configuration, Terminal terminal) {
    limitThreads();
    if (!ontologies.isEmpty() && diseaseSimilarity != null) {
      throw new InputException("Give --ontology or --disease-similarity, not both.");
    }
    if (isExample()) {
      terminal.note("No inputs given: running on the built-in example, which is made up.");
      ExampleData.Tables example = ExampleData.generate(configuration.get(ExampleSettings.class));
      return new Study.Tables(
          List.of(example.associations()),
          List.of(example.ontologyLines()),
          null,
          example.fastaLines(),
          null,
          null,
          ExampleBiology.generate(configuration.get(ExampleSettings.class)).tables());
    }
    PublishedSet set =
        PublishedSet.of(
            readAll(associations),
            read(diseaseSimilarity, TableFiles::read),
            read(lncrnaNames, TableFiles::lines),
            read(diseaseNames, TableFiles::lines),
            configuration.get(NetworkSettings.class).layout().orientation());
    return new Study.Tables(
        set.associations(),
        ontologies.stream().map(TableFiles::lines).toList(),
        set.diseaseSimilarity(),
        read(sequences, TableFiles::lines),
        read(aliases, TableFiles::read),
        read(overrides, TableFiles::read),
        biology.tables());
  }

  Study study(Configuration configuration, Terminal terminal) {
    if (!hasAssociations()) {
      throw new InputException("--associations is missing: give the file of known links.");
    }
    return new Study(tables(configuration, terminal), configuration, terminal.quiet());
  }

  private void limitThreads() {
    if (threads < 1) {
      throw InputException.of("--threads must be at least 1, not %d.", threads);
    }
    Parallel.limit(threads);
  }

  /** A saved model holds its inputs. Only an ontology can take the place of its own. */
  @Nullable Ontology besideSavedModel(Configuration configuration, Terminal terminal) {
    limitThreads();
    files()
        .filter(file -> !ontologies.contains(file))
        .findFirst()
        .ifPresent(
            file -> {
              throw Honoured.idle(file.toString(), "the model of --model-file is already trained");
            });
    return Study.ontology(
        ontologies.stream().map(TableFiles::lines).toList(), configuration, terminal.quiet());
  }

  static List<Table> readAll(List<Path> files) {
    return Parallel.map(files.size(), i -> TableFiles.read(files.get(i)));
  }

  private static @Nullable Table read(@Nullable Path file, Function<Path, Table> reader) {
    return file == null ? null : reader.apply(file);
  }
}
