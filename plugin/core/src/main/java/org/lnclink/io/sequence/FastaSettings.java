package org.lnclink.io.sequence;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "fasta", title = "FASTA Parser")
public record FastaSettings(
    @Setting(
            title = "Name of a sequence",
            help =
                "Which part of a header line names the lncRNA. Gene symbol takes it from GENCODE,"
                    + " Ensembl, RefSeq and LNCipedia headers, and takes the first word of others.",
            initial = "gene-symbol",
            labels = {"whole-line=Whole line"})
        Naming naming) {
  /** The part of a header line that is the name. */
  public enum Naming {
    GENE_SYMBOL,
    FIRST_WORD,
    WHOLE_LINE
  }
}
