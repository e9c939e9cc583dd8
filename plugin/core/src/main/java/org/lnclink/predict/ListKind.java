package org.lnclink.predict;

import org.lnclink.settings.Settings;

/** The short lists that each disease gets. */
public enum ListKind {
  /** The best scores. */
  LIKELY,
  /** The best scores among those that rank much higher here than for other diseases. */
  SPECIFIC,
  /** The best scores among the lncRNAs that have no link to any disease. */
  UNSTUDIED;

  /** What tables call it. */
  public String key() {
    return Settings.text(this);
  }
}
