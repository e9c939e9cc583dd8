package org.lnclink.settings;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lnclink.runtime.InputException;

/** Makes settings records from text, checking each value against its {@link Setting}. */
public final class Settings {
  private Settings() {}

  public static Stage stage(Class<? extends Record> type) {
    return Objects.requireNonNull(type.getAnnotation(Stage.class), type.getName());
  }

  /** A component that is a record stands for its own settings, so that stages can share them. */
  public static List<SettingEntry> entries(Class<? extends Record> type) {
    return Arrays.stream(type.getRecordComponents())
        .flatMap(
            part ->
                part.getType().isRecord()
                    ? entries(part.getType().asSubclass(Record.class)).stream()
                    : Stream.of(SettingEntry.of(part)))
        .toList();
  }

  public static SettingEntry entry(Class<? extends Record> type, String key) {
    return entries(type).stream()
        .filter(entry -> entry.key().equals(key))
        .findFirst()
        .orElseThrow();
  }

  /** One setting's value, from the text that would be typed. */
  public static Object value(Class<? extends Record> type, String key, String text) {
    return parse(stage(type).key(), entry(type, key), Map.of(key, text));
  }

  /** The defaults, changed by assignments such as {@code "hops=3"}. */
  public static <S extends Record> S of(Class<S> type, String... assignments) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String assignment : assignments) {
      String[] parts = assignment.split("=", 2);
      values.put(parts[0], parts[1]);
    }
    return of(type, values);
  }

  /** The defaults, changed by any preset that these values choose, and then by the values. */
  public static <S extends Record> S of(Class<S> type, Map<String, String> values) {
    String stage = stage(type).key();
    List<SettingEntry> entries = entries(type);
    List<String> keys = entries.stream().map(SettingEntry::key).toList();
    for (String key : values.keySet()) {
      if (!keys.contains(key)) {
        throw InputException.of(
            "%s has no setting \"%s\". It has: %s.", stage, key, String.join(", ", keys));
      }
    }
    Map<String, String> given = new HashMap<>(values);
    for (SettingEntry entry : entries) {
      if (parse(stage, entry, values) instanceof Preset preset) {
        preset.supplied().forEach(given::putIfAbsent);
      }
    }
    return construct(type, entry -> parse(stage, entry, given));
  }

  private static <S> S construct(Class<S> type, Function<SettingEntry, Object> value) {
    Object[] arguments =
        Arrays.stream(type.getRecordComponents())
            .map(
                part ->
                    part.getType().isRecord()
                        ? construct(part.getType(), value)
                        : value.apply(SettingEntry.of(part)))
            .toArray();
    try {
      Class<?>[] types =
          Arrays.stream(type.getRecordComponents())
              .map(RecordComponent::getType)
              .toArray(Class<?>[]::new);
      return type.getDeclaredConstructor(types).newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      if (e instanceof InvocationTargetException && e.getCause() instanceof InputException fault) {
        throw fault;
      }
      throw new IllegalStateException(e);
    }
  }

  private static Object parse(String stage, SettingEntry entry, Map<String, String> values) {
    String text = values.getOrDefault(entry.key(), entry.setting().initial());
    try {
      return entry.parse(text);
    } catch (IllegalArgumentException | ArithmeticException e) {
      throw InputException.of(
          "%s (%s.%s) must be %s, not \"%s\".",
          entry.setting().title(), stage, entry.key(), entry.range(), text);
    }
  }

  /** The constant of an enum that this text names. */
  public static <E> E choice(Class<E> type, String text) {
    String word = text.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    return Arrays.stream(type.getEnumConstants())
        .filter(choice -> text(choice).equals(word))
        .findFirst()
        .orElseThrow(IllegalArgumentException::new);
  }

  /** Each setting's value, as it would be typed on the command line. */
  public static Map<String, String> texts(Record settings) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (RecordComponent component : settings.getClass().getRecordComponents()) {
      try {
        Object value = component.getAccessor().invoke(settings);
        texts.putAll(
            value instanceof Record part
                ? texts(part)
                : Map.of(component.getName(), SettingEntry.of(component).text(value)));
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
    return Collections.unmodifiableMap(texts);
  }

  /** A value as it would be typed: an enum's FIRST_LAYER is first-layer. */
  public static String text(Object value) {
    if (value instanceof Enum<?> choice) {
      return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    } else if (value instanceof Double number && Double.isFinite(number)) {
      return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
    return value.toString();
  }
}
