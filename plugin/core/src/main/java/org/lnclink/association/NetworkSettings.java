package org.lnclink.association;

import java.util.List;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Pick;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;
import org.lnclink.settings.Unset;

@Stage(key = "network", title = "Association Network")
public record NetworkSettings(
    Layout layout,
    @Setting(
            title = "Species",
            group = "Filters",
            help =
                "The species to keep. auto: human where the input mixes species, and else the only one. all: every species.",
            initial = "auto",
            labels = {"auto=Human, or the only species", "all=All species"},
            pick = Pick.SPECIES)
        String species,
    @Setting(
            title = "RNA type",
            group = "Filters",
            help =
                "The type of RNA to keep. auto: lncRNAs where the input mixes them with other RNAs. all: every type.",
            initial = "auto",
            labels = {"auto=lncRNA, or the only type", "all=All types"},
            pick = Pick.RNA_TYPES)
        String rnaType,
    @Setting(
            title = "From year",
            group = "Filters",
            help = "Keeps rows of this year or later, and drops rows without a year.",
            initial = "0",
            min = 0,
            max = 9999,
            unset = @Unset(value = "0", means = "keeps all years", start = "2010"))
        int fromYear,
    @Setting(
            title = "Until year",
            group = "Filters",
            help = "Keeps rows of this year or earlier, and drops rows without a year.",
            initial = "0",
            min = 0,
            max = 9999,
            unset = @Unset(value = "0", means = "keeps all years", start = "2020"))
        int untilYear,
    @Setting(
            title = "Methods to keep",
            group = "Filters",
            help =
                "Keeps only rows whose method contains one of these words, such as qPCR or knockdown. Without a word it keeps all.",
            initial = "",
            separator = ",")
        List<String> methods,
    @Setting(
            title = "Methods to drop",
            group = "Filters",
            help = "Drops rows whose method contains one of these words, such as microarray.",
            initial = "",
            separator = ",")
        List<String> withoutMethods,
    @Setting(
            title = "Most rows per paper",
            group = "Filters",
            help =
                "Drops every paper that supplies more rows than this, as a high-throughput screen does.",
            initial = "0",
            min = 0,
            unset = @Unset(value = "0", means = "keeps all papers", start = "100"))
        int maxRowsPerPaper,
    @Setting(
            title = "Keep predictions",
            help = "Takes rows that are another tool's prediction for known links.",
            initial = "false",
            advanced = true,
            group = "Filters")
        boolean keepPredictions,
    @Setting(
            title = "Hide the links of",
            group = "Hidden links",
            help =
                "Diseases that keep their place in the network but lose their links, to see what is predicted for them without.",
            initial = "",
            advanced = true,
            pick = Pick.DISEASES)
        List<String> withoutLinksOf) {
  public NetworkSettings {
    if (untilYear != 0 && fromYear > untilYear) {
      throw InputException.of(
          "From year (network.fromYear) is %d, which is after Until year, %d.",
          fromYear, untilYear);
    }
  }
}
