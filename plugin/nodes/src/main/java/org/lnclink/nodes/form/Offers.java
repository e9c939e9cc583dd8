package org.lnclink.nodes.form;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;
import org.lnclink.nodes.stage.Survey;
import org.lnclink.settings.SettingEntry;
import org.lnclink.settings.Settings;

/** The entries of a picker. */
public abstract class Offers implements StringChoicesProvider {
  private final SettingEntry entry;
  private final Class<? extends StateProvider<Survey>> surveyor;
  private final Function<StateProviderInitializer, Supplier<?>> field;
  private Supplier<Survey> survey = () -> Survey.NOTHING;
  private Supplier<?> current = () -> "";

  protected <T> Offers(
      Class<? extends Record> stage,
      String key,
      Class<? extends StateProvider<Survey>> surveyor,
      Class<? extends ParameterReference<T>> field) {
    entry = Settings.entry(stage, key);
    this.surveyor = surveyor;
    this.field = initializer -> initializer.getValueSupplier(field);
  }

  @Override
  public final void init(StateProviderInitializer initializer) {
    survey = initializer.computeFromProvidedState(surveyor);
    current = field.apply(initializer);
  }

  @Override
  public final List<StringChoice> computeState(NodeParametersInput input) {
    Object value = current.get();
    return of(
        entry,
        survey.get(),
        value instanceof String[] list
            ? List.of(list)
            : Stream.ofNullable((String) value).toList());
  }

  /**
   * What the field already holds is offered too, since an id, a synonym or a column's number is as
   * good as a name.
   */
  static List<StringChoice> of(SettingEntry entry, Survey survey, List<String> held) {
    Map<String, String> labels = new LinkedHashMap<>();
    boolean column = entry.setting().column();
    if (column && entry.setting().initial().isEmpty()) {
      labels.put(
          Stored.Header.RECOGNISE,
          survey
              .recognised(entry.key())
              .map(header -> header.isEmpty() ? "None recognised" : "Recognised: " + header)
              .orElse("Recognise by header"));
    }
    labels.putAll(entry.labels());
    if (column) {
      survey.columns().forEach(one -> labels.putIfAbsent(one.name(), one.name()));
    }
    survey.offered(entry.setting().pick()).forEach(name -> labels.putIfAbsent(name, name));
    held.stream()
        .filter(name -> !column || StringUtils.isNumeric(name))
        .forEach(name -> labels.putIfAbsent(name, column ? "Column number " + name : name));
    return labels.entrySet().stream()
        .map(label -> new StringChoice(label.getKey(), label.getValue()))
        .toList();
  }

  static Stream<StringChoice> plain(Stream<String> names) {
    return names.distinct().map(name -> new StringChoice(name, name));
  }
}
