package org.lnclink.predict;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "neighbourhood", title = "Neighbourhood")
public record NeighbourhoodSettings(
    @Setting(
            title = "Candidates",
            help = "How many of the table's pairs to draw, the best-scoring first.",
            initial = "5",
            min = 1,
            max = NeighbourhoodSettings.MOST,
            group = "Size")
        int candidates,
    @Setting(
            title = "Neighbours",
            help =
                "The most diseases, the most lncRNAs and the most partners to draw around each pair.",
            initial = "5",
            min = 0,
            max = 1000,
            group = "Size")
        int neighbours) {
  /** More cannot be taken in at a glance. */
  public static final int MOST = 1000;
}
