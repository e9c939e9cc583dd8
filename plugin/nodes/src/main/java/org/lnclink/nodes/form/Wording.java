package org.lnclink.nodes.form;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.pipeline.Configuration;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.SettingEntry;
import org.lnclink.settings.Settings;
import org.lnclink.settings.Stage;

/** Puts what core says about settings into the words of the dialogs. */
public final class Wording {
  /** STAGE.SETTING, perhaps with a value. */
  private static final Pattern KEY =
      Pattern.compile("(?<![\\w./\"-])([a-z-]+)\\.([a-zA-Z0-9]+)(?:=([^\\s,;]*[^\\s,;.]))?");

  private Wording() {}

  /** A setting's title, with its section's where the stage has two of one title. */
  static String title(Class<? extends Record> stage, SettingEntry entry) {
    String title = entry.setting().title();
    boolean shared =
        Settings.entries(stage).stream()
                .filter(other -> other.setting().title().equals(title))
                .count()
            > 1;
    return shared ? entry.setting().group() + ": " + title : title;
  }

  public static String message(InputException fault, Class<? extends Record> stage) {
    return message(String.valueOf(fault.getMessage()), stage);
  }

  /** The message with a dialog's label in place of each key, as the node of this stage says it. */
  public static String message(String message, Class<? extends Record> stage) {
    StringBuilder text = new StringBuilder();
    Matcher key = KEY.matcher(message);
    int done = 0;
    while (key.find()) {
      Class<? extends Record> owner =
          Stream.concat(Stream.of(stage), Configuration.STAGES.stream())
              .filter(
                  one ->
                      one.isAnnotationPresent(Stage.class)
                          && Settings.stage(one).key().equals(key.group(1)))
              .findFirst()
              .orElse(StageNode.NoSettings.class);
      for (SettingEntry entry : Settings.entries(owner)) {
        if (entry.key().equals(key.group(2))) {
          String before = message.substring(done, key.start());
          String titled = entry.setting().title() + " (";
          boolean repeats = before.endsWith(titled) && message.startsWith(")", key.end());
          text.append(repeats ? before.substring(0, before.length() - titled.length()) : before)
              .append('"')
              .append(title(owner, entry))
              .append('"');
          if (!Settings.entries(stage).contains(entry)) {
            text.append(" in ").append(Settings.stage(owner).title());
          }
          if (key.group(3) != null) {
            text.append(" to ").append(entry.labels().getOrDefault(key.group(3), key.group(3)));
          }
          done = key.end() + (repeats ? 1 : 0);
        }
      }
    }
    return text.append(message.substring(done)).toString();
  }
}
