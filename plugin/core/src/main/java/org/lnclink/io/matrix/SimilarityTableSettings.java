package org.lnclink.io.matrix;

import org.lnclink.elements.Side;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "similarity-table", title = "Table to Similarity")
public record SimilarityTableSettings(
    @Setting(
            title = "Compare",
            help = "Whether the names in the table are diseases or lncRNAs.",
            initial = "disease",
            labels = {"lncrna=lncRNAs", "disease=Diseases"})
        Side side,
    @Setting(
            title = "Name of the similarity",
            help = "What messages and view weights call this similarity.",
            initial = "given")
        String view) {}
