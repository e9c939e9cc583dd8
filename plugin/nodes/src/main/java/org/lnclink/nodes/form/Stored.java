package org.lnclink.nodes.form;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.node.parameters.persistence.NodeParametersPersistor;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.SettingEntry;
import org.lnclink.settings.Settings;

/**
 * A field that shows a setting in another form than it is stored in. Workflows and flow variables
 * hold what the command line takes, as a text or a whole number under the setting's key.
 */
public abstract class Stored<T> implements NodeParametersPersistor<T> {
  private final Class<? extends Record> stage;
  final SettingEntry entry;

  Stored(Class<? extends Record> stage, String key) {
    this.stage = stage;
    entry = Settings.entry(stage, key);
  }

  abstract T shown(Object value);

  /** What the command line takes for it. */
  public abstract String text(T shown);

  public final T initial() {
    return read(entry.setting().initial());
  }

  private T read(String text) {
    return shown(Settings.value(stage, entry.key(), text));
  }

  private boolean isWholeNumber() {
    return entry.type() == int.class && !entry.list();
  }

  @Override
  public final T load(NodeSettingsRO settings) throws InvalidSettingsException {
    String key = entry.key();
    if (!settings.containsKey(key)) {
      return initial();
    }
    try {
      return read(
          isWholeNumber()
              ? Integer.toString(settings.getInt(key))
              : Objects.requireNonNullElse(settings.getString(key), ""));
    } catch (InputException e) {
      throw new InvalidSettingsException(Wording.message(e, stage), e);
    }
  }

  @Override
  public final void save(T shown, NodeSettingsWO settings) {
    if (isWholeNumber()) {
      settings.addInt(entry.key(), Integer.parseInt(text(shown)));
    } else {
      settings.addString(entry.key(), text(shown));
    }
  }

  @Override
  public final String[][] getConfigPaths() {
    return new String[][] {{entry.key()}};
  }

  final String joined(Stream<String> items) {
    return items.collect(
        Collectors.joining(
            entry.type() == String.class ? entry.setting().separator() + " " : ", "));
  }

  static Stream<String> items(Object list) {
    return ((List<?>) list).stream().map(Settings::text);
  }

  /** A choice, as the dialog's own enum with the same constants. */
  public abstract static class Choice<E extends Enum<E>> extends Stored<E> {
    private final Class<E> type;

    protected Choice(Class<? extends Record> stage, String key, Class<E> type) {
      super(stage, key);
      this.type = type;
    }

    @Override
    final E shown(Object value) {
      return Settings.choice(type, Settings.text(value));
    }

    @Override
    public final String text(E shown) {
      return Settings.text(shown);
    }
  }

  /** A value behind a box, which is unticked for its {@link Unset} value. */
  public abstract static class Ticked<V> extends Stored<Optional<V>> {
    private final Class<V> type;

    protected Ticked(Class<? extends Record> stage, String key, Class<V> type) {
      super(stage, key);
      this.type = type;
    }

    @Override
    final Optional<V> shown(Object value) {
      return Optional.of(type.cast(value)).filter(set -> !Settings.text(set).equals(off()));
    }

    @Override
    public final String text(Optional<V> shown) {
      return shown.map(Settings::text).orElse(off());
    }

    private String off() {
      return entry.unset().orElseThrow().value();
    }
  }

  /**
   * A column. KNIME takes an entry with an empty id for no selection, so "recognise it" gets one.
   */
  public abstract static class Header extends Stored<String> {
    static final String RECOGNISE = "<recognise>";

    protected Header(Class<? extends Record> stage, String key) {
      super(stage, key);
    }

    public static String chosen(@Nullable String shown) {
      return shown == null || shown.equals(RECOGNISE) ? "" : shown;
    }

    @Override
    final String shown(Object value) {
      return StringUtils.defaultIfEmpty(value.toString(), RECOGNISE);
    }

    @Override
    public final String text(String shown) {
      return chosen(shown);
    }
  }

  /** A list of texts, as tags. */
  public abstract static class Tags extends Stored<String[]> {
    protected Tags(Class<? extends Record> stage, String key) {
      super(stage, key);
    }

    @Override
    final String[] shown(Object value) {
      return items(value).toArray(String[]::new);
    }

    @Override
    public final String text(String[] shown) {
      return joined(Stream.of(shown));
    }

    public final String text(String[] picked, String[] typed) {
      return joined(Stream.of(picked, typed).flatMap(Stream::of));
    }
  }

  /** A list with a row of fields for each item. */
  public abstract static class Listed<R extends ItemRow> extends Stored<R[]> {
    private final IntFunction<R[]> array;
    private final Supplier<R> row;

    protected Listed(
        Class<? extends Record> stage, String key, IntFunction<R[]> array, Supplier<R> row) {
      super(stage, key);
      this.array = array;
      this.row = row;
    }

    @Override
    final R[] shown(Object value) {
      return items(value)
          .map(
              item -> {
                R filled = row.get();
                filled.fill(item);
                return filled;
              })
          .toArray(array);
    }

    @Override
    public final String text(R[] shown) {
      return joined(Stream.of(shown).map(ItemRow::item));
    }
  }
}
