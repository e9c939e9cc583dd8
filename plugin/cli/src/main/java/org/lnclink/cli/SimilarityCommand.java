package org.lnclink.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.io.matrix.ToTable;
import org.lnclink.io.sequence.FastaParser;
import org.lnclink.io.sequence.FastaSettings;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Study;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.similarity.FunctionalSimilarity;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.GipSimilarity;
import org.lnclink.similarity.SemanticSettings;
import org.lnclink.similarity.SemanticSimilarity;
import org.lnclink.similarity.SequenceSettings;
import org.lnclink.similarity.SequenceSimilarity;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "similarity", description = "Writes a similarity as a labelled square matrix.")
final class SimilarityCommand extends TerminalCommand {
  enum View {
    SEMANTIC,
    FUNCTIONAL,
    GIP,
    SEQUENCE
  }

  private static final String ONTOLOGY = "--ontology";
  private static final String SEQUENCES = "--sequences";

  @Parameters(
      paramLabel = "VIEW",
      description =
          "semantic, functional, gip or sequence. gip compares lncRNAs, or diseases with --set"
              + " gip.side=disease.")
  private View view = View.SEMANTIC;

  @Mixin private final InputOptions inputs = new InputOptions();

  @Option(
      names = "--weight",
      paramLabel = "W",
      description = "The semantic similarity's weight for each step up the hierarchy.")
  private @Nullable String weight;

  @Option(names = "--out", paramLabel = "FILE", required = true, description = "The TSV to write.")
  private @Nullable Path out;

  @Override
  void run(Terminal terminal) {
    Path file = terminal.destinations().checked(Objects.requireNonNull(out));
    Configuration configuration =
        inputs.configuration(
            null, weight == null ? List.of() : List.of("semantic.weight=" + weight));
    boolean needsLinks = view == View.FUNCTIONAL || view == View.GIP;
    Similarity similarity =
        needsLinks || inputs.hasAssociations()
            ? ofNetwork(inputs.study(configuration, terminal), configuration, terminal)
            : ofWholeFile(inputs.tables(configuration, terminal), configuration, terminal);
    new OutputFiles().table(file, ToTable.of(similarity)).write();
    terminal.warn(similarity.provenance());
    terminal.note(
        "Wrote " + similarity.names().size() + " " + similarity.side().noun() + "s to " + file);
  }

  private Similarity ofNetwork(Study study, Configuration configuration, Terminal terminal) {
    Network network = study.network();
    return switch (view) {
      case SEMANTIC -> semantic(network, study.ontology(), configuration, terminal);
      case FUNCTIONAL -> {
        Similarity diseases =
            study.knowledge(List.of(), terminal).diseasesOf(network, configuration, terminal);
        yield FunctionalSimilarity.compute(
            network, given(diseases, ONTOLOGY + " or --disease-similarity"), terminal);
      }
      case GIP -> GipSimilarity.compute(network, configuration.get(GipSettings.class), terminal);
      case SEQUENCE -> covering(network, given(study.sequenceSimilarity(terminal), SEQUENCES));
    };
  }

  /** Without associations, every term or sequence of the file is compared. */
  private Similarity ofWholeFile(
      Study.Tables tables, Configuration configuration, Terminal terminal) {
    if (view == View.SEQUENCE) {
      Table lines = given(tables.fasta(), SEQUENCES);
      FastaParser.Result fasta =
          FastaParser.parse(lines, configuration.get(FastaSettings.class), terminal);
      terminal.warn(fasta.provenance());
      return SequenceSimilarity.compute(
          fasta.table(), null, configuration.get(SequenceSettings.class), terminal);
    }
    Ontology ontology =
        given(Study.ontology(tables.ontologies(), configuration, terminal), ONTOLOGY);
    Names ids =
        Names.of(IntStream.range(0, ontology.size()).mapToObj(t -> ontology.term(t).id()).toList());
    Network terms =
        Network.of(
            new Links(Names.of(), ids, Cells.none(0, ids.size())), Provenance.of("Terms").build());
    return semantic(terms, ontology, configuration, terminal);
  }

  private static Similarity semantic(
      Network network, @Nullable Ontology ontology, Configuration settings, Terminal terminal) {
    return SemanticSimilarity.compute(
        network, given(ontology, ONTOLOGY), settings.get(SemanticSettings.class), terminal);
  }

  /** Keeps the network's lncRNAs that have no sequence, as similar to nothing else. */
  private static Similarity covering(Network network, Similarity sequences) {
    List<String> all = new ArrayList<>(network.lncrnas().list());
    all.addAll(sequences.names().missingFrom(network.lncrnas()));
    Names names = Names.of(all);
    return new Similarity(
        sequences.side(), sequences.view(), names, sequences.on(names), sequences.provenance());
  }

  private static <T> T given(@Nullable T input, String flag) {
    if (input == null) {
      throw InputException.of("This similarity needs %s.", flag);
    }
    return input;
  }
}
