package org.lnclink.cli;

import java.util.ArrayList;
import java.util.List;
import org.lnclink.pipeline.Configuration;
import org.lnclink.settings.SettingEntry;
import org.lnclink.settings.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "settings",
    description = "Lists what --set can change: each setting, its default, its values and its use.")
final class SettingsCommand extends TerminalCommand {
  @Parameters(paramLabel = "STAGE", description = "The stages to list. Default: all.")
  private List<String> stages = new ArrayList<>();

  @Override
  void run(Terminal terminal) {
    List<Class<? extends Record>> listed =
        stages.isEmpty()
            ? Configuration.STAGES
            : stages.stream().<Class<? extends Record>>map(Configuration::stage).toList();
    terminal.print("setting\tdefault\tvalues\thelp");
    for (Class<? extends Record> stage : listed) {
      for (SettingEntry entry : Settings.entries(stage)) {
        terminal.print(
            String.join(
                "\t",
                Settings.stage(stage).key() + "." + entry.key(),
                entry.setting().initial(),
                entry.range() + entry.condition().map(when -> "; applies where " + when).orElse(""),
                Terminal.oneLine(entry.help())));
      }
    }
  }
}
