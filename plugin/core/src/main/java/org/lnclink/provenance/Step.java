package org.lnclink.provenance;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lnclink.elements.Fields;
import org.lnclink.settings.Settings;
import org.lnclink.settings.Stage;

/**
 * One run of a stage.
 *
 * @param stage what users call it
 * @param key the key of its {@link Stage}, or empty text where it has no settings
 * @param version the LncLink that ran it
 * @param settings as they would be typed, for display; code uses {@link #settingsAs}
 * @param changed the keys of the settings that were not at that version's defaults
 * @param sources the files or tables that it read
 * @param facts what it counted or found, for display; code uses {@link #get}
 * @param raised its warnings, the most serious first
 */
public record Step(
    String stage,
    String key,
    String version,
    Map<String, String> settings,
    List<String> changed,
    List<Source> sources,
    Map<String, String> facts,
    List<Warning> raised) {
  public List<String> warnings() {
    return raised.stream().map(Warning::text).toList();
  }

  public <T> Optional<T> get(Fact<T> fact) {
    return Optional.ofNullable(facts.get(fact.name())).map(fact.reader());
  }

  /** Its settings, if it is a run of that stage. */
  public <S extends Record> Optional<S> settingsAs(Class<S> type) {
    return key.equals(Settings.stage(type).key())
        ? Optional.of(Settings.of(type, settings))
        : Optional.empty();
  }

  Fields fields() {
    return new Fields()
        .put("stage", stage)
        .put("key", key)
        .put("version", version)
        .put("settings", textFields(settings))
        .putParts("sources", sources.stream().map(Source::fields).toList())
        .put("facts", textFields(facts))
        .putTexts("changed", changed)
        .putTexts("warnings", warnings())
        .putTexts("severities", raised.stream().map(one -> one.severity().name()).toList());
  }

  static Step from(Fields fields) {
    String stage = fields.text("stage");
    boolean current = fields.has("version");
    Map<String, String> settings = textMap(fields.part("settings"));
    List<String> texts = fields.texts("warnings");
    List<Warning> raised = new ArrayList<>();
    for (int k = 0; k < texts.size(); k++) {
      raised.add(
          new Warning(
              current ? Severity.valueOf(fields.texts("severities").get(k)) : Severity.CAUTION,
              texts.get(k)));
    }
    return new Step(
        stage,
        current ? fields.text("key") : FormatOne.key(stage),
        current ? fields.text("version") : FormatOne.VERSION,
        settings,
        current ? fields.texts("changed") : List.copyOf(settings.keySet()),
        fields.parts("sources").stream().map(Source::from).toList(),
        textMap(fields.part("facts")),
        List.copyOf(raised));
  }

  private static Fields textFields(Map<String, String> map) {
    Fields fields = new Fields();
    map.forEach(fields::put);
    return fields;
  }

  private static Map<String, String> textMap(Fields fields) {
    Map<String, String> map = new LinkedHashMap<>();
    fields.entries().keySet().forEach(name -> map.put(name, fields.text(name)));
    return Collections.unmodifiableMap(map);
  }
}
