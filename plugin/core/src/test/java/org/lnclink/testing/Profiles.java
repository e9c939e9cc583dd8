package org.lnclink.testing;

import org.lnclink.data.Network;
import org.lnclink.data.Progress;
import org.lnclink.data.Settings;
import org.lnclink.data.Side;
import org.lnclink.data.Similarity;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.GipSimilarity;

/** Similarities that need nothing but a network. */
public final class Profiles {
  private Profiles() {}

  /** GIP at its defaults. */
  public static Similarity similarity(Network network, Side side) {
    return GipSimilarity.compute(
        network, Settings.of(GipSettings.class, "side=" + side.column()), Progress.NONE);
  }
}
