package org.lnclink.settings;

import java.util.Map;

/**
 * A choice that supplies other defaults for its stage. What the user sets wins over it, even where
 * that is the usual default.
 */
public interface Preset {
  /** The values that it supplies, by key and as they would be typed. */
  Map<String, String> supplied();
}
