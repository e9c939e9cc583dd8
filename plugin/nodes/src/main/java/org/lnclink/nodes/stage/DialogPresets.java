package org.lnclink.nodes.stage;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.lnclink.settings.Preset;
import org.lnclink.settings.SettingEntry;
import org.lnclink.settings.Settings;

/**
 * A dialog shows a preset's values in its fields, and so has a value for every setting. It notes
 * which preset they were filled from: a field that still has that preset's value was not set by the
 * user.
 */
public final class DialogPresets {
  private DialogPresets() {}

  /** What a field holds once the preset that it was filled from gives way to the chosen one. */
  public static String refill(
      Class<? extends Record> stage, String key, String value, String filledFrom, String chosen) {
    SettingEntry preset = presetOf(stage).orElseThrow();
    String before = Settings.texts(Settings.of(stage, Map.of(preset.key(), filledFrom))).get(key);
    return value.equals(before)
        ? Objects.requireNonNull(
            Settings.texts(Settings.of(stage, Map.of(preset.key(), chosen))).get(key))
        : value;
  }

  /**
   * The fields' settings. A flow variable, or a workflow of LncLink 1.0.0, may choose a preset
   * without filling them.
   */
  public static <S extends Record> S settings(
      Class<S> stage, Map<String, String> fields, String filledFrom) {
    String preset = presetOf(stage).orElseThrow().key();
    String chosen = Objects.requireNonNull(fields.get(preset));
    Map<String, String> values = new HashMap<>(fields);
    values.replaceAll(
        (key, value) -> key.equals(preset) ? value : refill(stage, key, value, filledFrom, chosen));
    return Settings.of(stage, values);
  }

  public static Optional<SettingEntry> presetOf(Class<? extends Record> stage) {
    return Settings.entries(stage).stream()
        .filter(entry -> Preset.class.isAssignableFrom(entry.type()))
        .findFirst();
  }
}
