package org.lnclink.pipeline;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.io.biology.Gtf;
import org.lnclink.io.ontology.OntologyParser;
import org.lnclink.io.ontology.OntologySettings;
import org.lnclink.io.source.Address;
import org.lnclink.io.source.Cache;
import org.lnclink.io.source.Download;
import org.lnclink.io.source.PublicSource;
import org.lnclink.io.table.TableFiles;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Retrieval;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

/** Downloads or opens a study's inputs. What is not chosen is empty. */
public final class DataSource {
  public static final List<Column> COLUMNS =
      List.of(
          Column.text("input"),
          Column.text("source"),
          Column.text("address"),
          Column.text("date"),
          Column.text("sha256"),
          Column.text("terms"),
          Column.text("citation"));

  /**
   * @param sources where each input came from, with its terms and citation
   */
  public record Result(
      Table associations,
      Ontology ontology,
      Table genes,
      Table profiles,
      Table sources,
      Provenance provenance) {}

  /** One input: a public source's name, a URL or a path. */
  private record Wanted(String input, Enum<?> choice, String own) {
    boolean isChosen() {
      return choice.ordinal() > 0;
    }

    Optional<Address> address() {
      return PublicSource.named(choice.name())
          .map(Address::of)
          .or(() -> Optional.of(own.strip()).filter(Address::isUrl).map(Address::of));
    }

    /** Windows copies a path with quotation marks. */
    Path path(Supplier<Path> workflow) {
      if (own.isBlank()) {
        throw InputException.of("Fill in \"File or URL of the %s\".", input);
      }
      try {
        Path path = Path.of(own.strip().replaceFirst("^\"(.*)\"$", "$1"));
        return path.isAbsolute() ? path : workflow.get().resolve(path);
      } catch (InvalidPathException e) {
        throw new InputException(
            "\"File or URL of the " + input + "\" is neither a path nor an http address.", e);
      }
    }
  }

  private final Cache cache;
  private final Download download;
  private final Supplier<Path> workflow;

  /**
   * @param workflow the folder that relative paths start from, and whose data area holds the {@link
   *     Ledger}
   */
  public DataSource(Cache cache, Download download, Supplier<Path> workflow) {
    this.workflow = workflow;
    this.cache = cache;
    this.download = download;
  }

  private static List<Wanted> wanted(DataSourceSettings settings) {
    return List.of(
        new Wanted("associations", settings.associations(), settings.associationsFile()),
        new Wanted("ontology", settings.ontology(), settings.ontologyFile()),
        new Wanted("genes", settings.genes(), settings.genesFile()),
        new Wanted("profiles", settings.profiles(), settings.profilesFile()));
  }

  /** Refuses what can be refused without the network. */
  public void check(DataSourceSettings settings) {
    List<Wanted> chosen = wanted(settings).stream().filter(Wanted::isChosen).toList();
    if (chosen.isEmpty()) {
      throw new InputException(
          "Choose a source in the dialog, such as LncRNADisease and the Disease Ontology.");
    }
    for (Wanted one : chosen) {
      if (one.address().isEmpty() && !Files.exists(TableFiles.file(one.path(workflow)))) {
        throw InputException.of("%s: there is no such file.", one.path(workflow));
      }
    }
  }

  public Result read(DataSourceSettings settings, Progress progress) {
    check(settings);
    List<Wanted> wanted = wanted(settings);
    List<Function<Path, Table>> readers =
        List.of(
            TableFiles::read,
            TableFiles::lines,
            file -> TableFiles.read(file, Gtf::isNeeded),
            TableFiles::read);
    // Not its settings, whose paths and addresses may be private.
    Provenance.Builder made = Provenance.of(Settings.stage(DataSourceSettings.class).title());
    Table.Builder sources = Table.builder(COLUMNS);
    List<Table> tables = new ArrayList<>();
    List<Retrieval> got = new ArrayList<>();
    for (int k = 0; k < wanted.size(); k++) {
      Wanted one = wanted.get(k);
      if (!one.isChosen()) {
        tables.add(Table.builder(Column.text(one.input())).build());
        continue;
      }
      Progress own = progress.part(0.22 * k, 0.22 * (k + 1));
      Path file =
          one.address()
              .map(address -> address.partOf(cache.get(address, settings.again(), download, own)))
              .orElseGet(() -> one.path(workflow));
      own.report(1, "Reading the " + one.input());
      tables.add(readers.get(k).apply(file));
      Source source = tables.get(k).source();
      Optional<PublicSource> known = one.address().flatMap(Address::source);
      made.source(source);
      source.retrieval().ifPresent(got::add);
      sources.row(
          one.input(),
          known.map(PublicSource::title).orElse(source.name()),
          source.retrieval().map(Retrieval::address).orElse(""),
          source.retrieval().map(Retrieval::date).orElse(""),
          source.sha256(),
          known.map(PublicSource::terms).orElse(""),
          known.map(PublicSource::citation).orElse(""));
    }
    if (!got.isEmpty()) {
      Ledger.compare(workflow.get().resolve("data/lnclink-downloads.tsv"), got, settings.again())
          .forEach(made::warn);
    }
    Ontology ontology =
        wanted.get(1).isChosen()
            ? OntologyParser.parse(
                tables.get(1), Settings.of(OntologySettings.class), progress.part(0.88, 1))
            : new Ontology(List.of(), Provenance.of("No ontology").build());
    return new Result(
        tables.get(0), ontology, tables.get(2), tables.get(3), sources.build(), made.build());
  }
}
