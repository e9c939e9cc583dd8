package org.lnclink.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lnclink.predict.CandidateSettings;
import picocli.CommandLine.Option;

/** The flags that say which candidates are wanted. */
final class QueryOptions {
  @Option(
      names = "--top",
      paramLabel = "N|all",
      description = "How many candidates to take from each list.")
  private @Nullable String top;

  @Option(
      names = "--disease",
      paramLabel = "NAME",
      description = "A disease to rank for, by name or id. Repeat it for several. Default: all.")
  private List<String> diseases = new ArrayList<>();

  @Option(
      names = "--lncrna",
      paramLabel = "NAME",
      description =
          "An lncRNA to rank diseases for, by symbol, alias or id. Repeat it for several. With --disease, these are ranked for that disease.")
  private List<String> lncrnas = new ArrayList<>();

  List<String> diseases() {
    return diseases;
  }

  List<String> lncrnas() {
    return lncrnas;
  }

  /** The same as settings. */
  List<String> flags() {
    List<String> flags = new ArrayList<>();
    if (top != null) {
      flags.add("candidates.top=" + RunOptions.countOrAll("--top", top));
    }
    if (!diseases.isEmpty()) {
      flags.add("candidates.diseases=" + String.join(CandidateSettings.SEPARATOR, diseases));
    }
    if (!lncrnas.isEmpty()) {
      flags.add("candidates.lncrnas=" + String.join(CandidateSettings.SEPARATOR, lncrnas));
      flags.add("candidates.per=" + (diseases.isEmpty() ? "lncrna" : "disease"));
    }
    return flags;
  }
}
