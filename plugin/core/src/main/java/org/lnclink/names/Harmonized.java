package org.lnclink.names;

import org.lnclink.association.NetworkSettings;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

/** For nodes that have a network and a table, but not the ontology and aliases behind them. */
public final class Harmonized {
  private Harmonized() {}

  /**
   * An evidence table, raw or from Name Harmonizer, as a network whose names are spelled as in the
   * main one wherever they stand for the same thing.
   */
  public static Network evidence(
      Table table, Network main, NetworkSettings settings, Progress progress) {
    return NameMatcher.of(null, null, null, Settings.of(NameSettings.class))
        .evidence(table, main, settings, progress);
  }
}
