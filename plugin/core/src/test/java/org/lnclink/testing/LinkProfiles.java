package org.lnclink.testing;

import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Side;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.GipSimilarity;

/** Similarities that need nothing but a network. */
public final class LinkProfiles {
  private LinkProfiles() {}

  /** GIP at its defaults. */
  public static Similarity similarity(Network network, Side side) {
    return GipSimilarity.compute(
        network, Settings.of(GipSettings.class, "side=" + side.column()), Progress.NONE);
  }
}
