package org.lnclink.model.biology;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "biology-similarity", title = "Biology Similarity")
public record BiologySimilaritySettings(
    @Setting(
            title = "Compare by",
            help =
                "Whether lncRNAs are alike by their profiles or by the partners that they share.",
            initial = "profiles")
        ComparedBy source) {
  /** Which tables of biology. */
  public enum ComparedBy {
    PROFILES,
    PARTNERS
  }
}
