package org.lnclink.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.io.table.TableFiles;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Study;
import org.lnclink.runtime.InputException;
import org.lnclink.split.Folds;
import org.lnclink.split.Partitioner;
import org.lnclink.split.Protocol;
import org.lnclink.split.SplitSettings;
import picocli.CommandLine.Option;

/** The flags that say where the folds come from. */
final class FoldOptions {
  @Option(
      names = "--split",
      paramLabel = "KIND",
      description =
          "What to hold out: pairs, single, diseases, lncrnas, time or cutoffs. The default, auto,"
              + " is cutoffs on a dated table and else pairs.")
  private @Nullable String split;

  @Option(
      names = "--until",
      paramLabel = "YEAR",
      description = "The last training year of a time split.")
  private @Nullable Integer until;

  @Option(names = "--repeats", paramLabel = "N", description = "How often to repeat the split.")
  private @Nullable Integer repeats;

  @Option(
      names = "--negatives",
      paramLabel = "N|all",
      description = "Unknown pairs to sample for each hidden link.")
  private @Nullable String negatives;

  @Option(names = "--folds", paramLabel = "FILE", description = "Your own table of folds.")
  private @Nullable Path foldsFile;

  boolean areGiven() {
    return foldsFile != null;
  }

  List<String> flags() {
    List<String> flags = new ArrayList<>();
    if (split != null || until != null) {
      flags.add("split.split=" + (split == null ? "time" : split));
    }
    if (until != null) {
      if (split != null && !split.equalsIgnoreCase("time")) {
        throw InputException.of("--until goes with --split time, not --split %s.", split);
      }
      flags.add("split.until=" + until);
    }
    if (repeats != null) {
      flags.add("split.repeats=" + repeats);
    }
    if (negatives != null) {
      flags.add("split.negatives=" + RunOptions.countOrAll("--negatives", negatives));
    }
    return flags;
  }

  /** The user's folds, or else those of the Partitioner. */
  Table table(Study study, Configuration configuration, Terminal terminal) {
    Protocol protocol = configuration.get(EvaluationSettings.class).protocol();
    if (foldsFile != null) {
      return study.respell(Folds.clean(TableFiles.read(foldsFile)));
    }
    boolean asThePapers =
        protocol == Protocol.LEAKY
            && configuration.get(SplitSettings.class).split() == SplitSettings.Choice.AUTO;
    Configuration chosen = asThePapers ? configuration.with("split.split=pairs") : configuration;
    Partitioner.Result partition =
        Partitioner.partition(study.network(), chosen.get(SplitSettings.class), terminal.quiet());
    terminal.warn(partition.provenance());
    return Folds.under(protocol, partition.table());
  }
}
