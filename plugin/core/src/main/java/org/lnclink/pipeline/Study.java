package org.lnclink.pipeline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.association.AssociationNetwork;
import org.lnclink.association.Layout;
import org.lnclink.association.NameSettings;
import org.lnclink.association.Naming;
import org.lnclink.association.NetworkSettings;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Rows;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.data.biology.Partners;
import org.lnclink.data.biology.Profiles;
import org.lnclink.elements.Side;
import org.lnclink.io.biology.BiologyTables;
import org.lnclink.io.matrix.SimilarityTableSettings;
import org.lnclink.io.matrix.TableToSimilarity;
import org.lnclink.io.ontology.OntologyParser;
import org.lnclink.io.ontology.OntologySettings;
import org.lnclink.io.sequence.FastaParser;
import org.lnclink.io.sequence.FastaSettings;
import org.lnclink.model.Knowledge;
import org.lnclink.model.Trainer;
import org.lnclink.names.OntologyUnion;
import org.lnclink.names.Respelling;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.similarity.SequenceSettings;
import org.lnclink.similarity.SequenceSimilarity;

/** A user's inputs, parsed, with the names in each matched to those of the network. */
public final class Study {
  /** The inputs as they were read. */
  public record Tables(
      List<Table> associations,
      List<Table> ontologies,
      @Nullable Table diseaseSimilarity,
      @Nullable Table fasta,
      @Nullable Table aliases,
      @Nullable Table overrides,
      BiologyTables biology) {
    /** Inputs without tables of biology. */
    public Tables(
        List<Table> associations,
        List<Table> ontologies,
        @Nullable Table diseaseSimilarity,
        @Nullable Table fasta,
        @Nullable Table aliases,
        @Nullable Table overrides) {
      this(
          associations,
          ontologies,
          diseaseSimilarity,
          fasta,
          aliases,
          overrides,
          BiologyTables.NONE);
    }
  }

  private final Configuration configuration;
  private final List<String> hashes;
  private final @Nullable Ontology ontology;
  private final Biology biology;
  private final AssociationNetwork.Result matched;
  private final @Nullable Similarity diseaseSimilarity;
  private final FastaParser.@Nullable Result fasta;

  public Study(Tables tables, Configuration configuration, Progress progress) {
    this.configuration = configuration;
    hashes =
        Stream.concat(
                Stream.of(tables.associations(), tables.ontologies(), tables.biology().all())
                    .flatMap(List::stream),
                Stream.of(
                    tables.diseaseSimilarity(),
                    tables.fasta(),
                    tables.aliases(),
                    tables.overrides()))
            .filter(Objects::nonNull)
            .map(table -> table.source().sha256())
            .toList();
    ontology = ontology(tables.ontologies(), configuration, progress);
    NameSettings names = configuration.get(NameSettings.class);
    biology = tables.biology().parse(configuration, progress);
    Naming naming =
        Naming.of(ontology, tables.aliases(), tables.overrides(), names.rules())
            .withGenes(biology.catalogue().orElse(null));
    matched =
        AssociationNetwork.build(
            tables.associations(),
            naming,
            withColumns(configuration.get(NetworkSettings.class), names.layout()),
            progress);
    Table matrix = tables.diseaseSimilarity();
    diseaseSimilarity =
        matrix == null
            ? null
            : Respelling.similarity(
                TableToSimilarity.convert(
                        matrix, configuration.get(SimilarityTableSettings.class), progress)
                    .require(Side.DISEASE),
                matched.network());
    Table lines = tables.fasta();
    fasta =
        lines == null
            ? null
            : FastaParser.parse(lines, configuration.get(FastaSettings.class), progress);
  }

  /** The ontologies as one, or null where there is none. */
  public static @Nullable Ontology ontology(
      List<Table> tables, Configuration configuration, Progress progress) {
    return tables.stream()
        .map(
            terms ->
                OntologyParser.parse(terms, configuration.get(OntologySettings.class), progress))
        .reduce((first, second) -> OntologyUnion.of(first, second, progress))
        .orElse(null);
  }

  /** Both stages can be told the columns. Where the network was not, the harmonizer's count. */
  private static NetworkSettings withColumns(NetworkSettings network, Layout other) {
    Map<String, String> texts = new HashMap<>(Settings.texts(network));
    texts.putAll(other.chosen());
    texts.putAll(network.layout().chosen());
    return Settings.of(NetworkSettings.class, texts);
  }

  /** The hash of each input, whatever its file is called. */
  public List<String> hashes() {
    return hashes;
  }

  public Network network() {
    return matched.network();
  }

  /** How each name was matched. */
  public Table names() {
    return matched.names().table(Progress.NONE);
  }

  /** The rows that are not in the network, counted by reason. */
  public Table dropped() {
    return matched.dropped();
  }

  public @Nullable Ontology ontology() {
    return ontology;
  }

  public Biology biology() {
    return biology;
  }

  public @Nullable Similarity diseaseSimilarity() {
    return diseaseSimilarity;
  }

  /** The sequences, under the network's names. */
  public FastaParser.@Nullable Result sequences() {
    return fasta == null
        ? null
        : new FastaParser.Result(
            Respelling.sequences(fasta.table(), network()), fasta.provenance());
  }

  public @Nullable Similarity sequenceSimilarity(Progress progress) {
    FastaParser.Result sequences = sequences();
    return sequences == null
        ? null
        : SequenceSimilarity.compute(
            sequences.table(), network(), configuration.get(SequenceSettings.class), progress);
  }

  /** What these models can use besides the links. */
  public Knowledge knowledge(List<Trainer> models, Progress progress) {
    boolean wanted = models.stream().anyMatch(Trainer::usesSequences);
    return new Knowledge(
        ontology, diseaseSimilarity, wanted ? sequenceSimilarity(progress) : null, biology);
  }

  /** The genes that anything but the links is known about. */
  public List<String> describedGenes() {
    FastaParser.Result sequences = sequences();
    return Stream.of(
            sequences == null
                ? Stream.<String>empty()
                : Rows.of(sequences.table()).stream().map(row -> row.text(Side.LNCRNA.column())),
            biology.catalogue().stream()
                .flatMap(genes -> genes.genes().stream())
                .map(GeneCatalogue.Entry::name),
            biology.all(Profiles.class).stream().flatMap(table -> table.genes().stream()),
            biology.all(Partners.class).stream().flatMap(table -> table.genes().stream()))
        .flatMap(names -> names)
        .toList();
  }

  /** A table of pairs, such as folds, under the network's names. */
  public Table respell(Table table) {
    return Respelling.pairs(table, network());
  }
}
