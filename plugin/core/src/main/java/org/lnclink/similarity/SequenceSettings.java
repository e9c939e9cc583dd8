package org.lnclink.similarity;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "sequence", title = "Sequence Similarity")
public record SequenceSettings(
    @Setting(
            title = "lncRNA column",
            help = "The column that names each sequence's lncRNA.",
            initial = "lncrna",
            column = true,
            group = "Columns")
        String nameColumn,
    @Setting(
            title = "Sequence column",
            help = "The column that holds the sequences.",
            initial = "sequence",
            column = true,
            group = "Columns")
        String sequenceColumn,
    @Setting(
            title = "Several transcripts",
            help =
                "What stands for an lncRNA that has several sequences: its longest, or whichever"
                    + " matches best in each comparison, which takes longer.",
            initial = "longest",
            group = "Comparison")
        Transcripts transcripts,
    @Setting(
            title = "Include new lncRNAs",
            help =
                "Also compares the sequences of lncRNAs that the network lacks, so that the Link"
                    + " Ranker can score them.",
            initial = "false",
            group = "Comparison")
        boolean newLncrnas) {
  /** Which of an lncRNA's sequences count. */
  public enum Transcripts {
    LONGEST,
    BEST_MATCH
  }
}
