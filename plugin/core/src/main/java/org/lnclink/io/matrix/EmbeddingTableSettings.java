package org.lnclink.io.matrix;

import org.lnclink.elements.Side;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "embedding-table", title = "Table to Embedding")
public record EmbeddingTableSettings(
    @Setting(
            title = "The rows are",
            help =
                "Whether the names are lncRNAs or diseases. A table with a column \"side\", as To"
                    + " Table writes it, says so for each row.",
            initial = "lncrna",
            labels = {"lncrna=lncRNAs", "disease=Diseases"})
        Side side,
    @Setting(
            title = "Name of the embedding",
            help = "What messages and feature columns call these vectors.",
            initial = "given")
        String kind) {}
