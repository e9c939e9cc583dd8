package org.lnclink.similarity;

import org.lnclink.elements.Side;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "gip", title = "GIP Similarity")
public record GipSettings(
    @Setting(
            title = "Compare",
            help = "Whether to compare lncRNAs by their diseases, or diseases by their lncRNAs.",
            initial = "lncrna",
            labels = {"lncrna=lncRNAs", "disease=Diseases"})
        Side side,
    @Setting(
            title = "Bandwidth",
            help =
                "How fast similarity falls with the distance between two profiles, relative to the"
                    + " mean number of links.",
            initial = "1",
            min = 0.001,
            max = 1000,
            advanced = true,
            group = "Kernel")
        double bandwidth,
    @Setting(
            title = "Compare empty profiles",
            help =
                "Applies the kernel to names with no link, as the papers do, which makes them all"
                    + " identical. Otherwise such a name is similar to nothing.",
            initial = "false",
            advanced = true,
            group = "Kernel")
        boolean emptyAlike) {
  /** The same kernel for this side. */
  public GipSettings on(Side compared) {
    return new GipSettings(compared, bandwidth, emptyAlike);
  }
}
