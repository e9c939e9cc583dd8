package org.lnclink.model.transformer;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** What a KNIME user chooses by wiring NAGTLDA's nodes. */
@Stage(key = "nagtlda", title = "NAGTLDA wiring")
public record NagtldaSettings(
    @Setting(
            title = "Local features",
            help =
                "What supplies Transformer Fusion's local input. With gcn, gcn.layer chooses between"
                    + " graph convolution and graph attention.",
            initial = "nafs")
        Local local,
    @Setting(
            title = "Profile view",
            help = "Uses the similarity by profiles.",
            initial = "true",
            group = "lncRNA views")
        boolean profiles,
    @Setting(
            title = "Partner view",
            help = "Uses the similarity by partners.",
            initial = "true",
            group = "lncRNA views")
        boolean partners) {
  /** The source of the local features. */
  public enum Local {
    NAFS,
    GCN
  }
}
