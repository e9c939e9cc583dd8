package org.lnclink.data;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Makes settings records from text, checking each value against its {@link Setting}. */
public final class Settings {
  private Settings() {}

  /** One setting of a stage. */
  public record Entry(String key, Class<?> type, Setting setting) {
    /** The valid values, in words. */
    public String range() {
      if (type.isEnum()) {
        return "one of " + String.join(", ", choices());
      } else if (type == boolean.class) {
        return "true or false";
      } else if (type == String.class) {
        return "text";
      }
      String number = type == double.class ? "a number" : "a whole number";
      boolean bounded = Double.isFinite(setting.max());
      if (!Double.isFinite(setting.min())) {
        return bounded ? number + " up to " + text(setting.max()) : number;
      }
      return number
          + (bounded
              ? " from " + text(setting.min()) + " to " + text(setting.max())
              : " of at least " + text(setting.min()));
    }

    private List<String> choices() {
      return Arrays.stream(type.getEnumConstants()).map(Settings::text).toList();
    }

    private Object parse(String text) {
      if (type == String.class) {
        return text;
      }
      String word = text.strip().toLowerCase(Locale.ROOT).replace('_', '-');
      if (type.isEnum() && choices().contains(word)) {
        return type.getEnumConstants()[choices().indexOf(word)];
      } else if (type == boolean.class && (word.equals("true") || word.equals("false"))) {
        return Boolean.valueOf(word);
      } else if (type.isEnum() || type == boolean.class) {
        throw new IllegalArgumentException();
      }
      BigDecimal number = new BigDecimal(word);
      double value = number.doubleValue();
      if (!Double.isFinite(value) || value < setting.min() || value > setting.max()) {
        throw new IllegalArgumentException();
      } else if (type == int.class) {
        return number.intValueExact();
      } else if (type == long.class) {
        return number.longValueExact();
      }
      return value;
    }
  }

  public static Stage stage(Class<? extends Record> type) {
    return Objects.requireNonNull(type.getAnnotation(Stage.class), type.getName());
  }

  public static List<Entry> entries(Class<? extends Record> type) {
    return Arrays.stream(type.getRecordComponents())
        .map(
            component ->
                new Entry(
                    component.getName(),
                    component.getType(),
                    Objects.requireNonNull(
                        component.getAnnotation(Setting.class), component.getName())))
        .toList();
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

  /** The defaults, changed by these values. */
  public static <S extends Record> S of(Class<S> type, Map<String, String> values) {
    String stage = stage(type).key();
    List<Entry> entries = entries(type);
    List<String> keys = entries.stream().map(Entry::key).toList();
    for (String key : values.keySet()) {
      if (!keys.contains(key)) {
        throw InputException.of(
            "%s has no setting \"%s\". It has: %s.", stage, key, String.join(", ", keys));
      }
    }
    Object[] arguments = new Object[entries.size()];
    for (int i = 0; i < arguments.length; i++) {
      Entry entry = entries.get(i);
      String text = values.getOrDefault(entry.key(), entry.setting().initial());
      try {
        arguments[i] = entry.parse(text);
      } catch (IllegalArgumentException | ArithmeticException e) {
        throw InputException.of(
            "%s (%s.%s) must be %s, not \"%s\".",
            entry.setting().title(), stage, entry.key(), entry.range(), text);
      }
    }
    try {
      Class<?>[] types = entries.stream().map(Entry::type).toArray(Class<?>[]::new);
      return type.getDeclaredConstructor(types).newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      if (e instanceof InvocationTargetException && e.getCause() instanceof InputException fault) {
        throw fault;
      }
      throw new IllegalStateException(e);
    }
  }

  /** Each setting's value, as it would be typed on the command line. */
  public static Map<String, String> texts(Record settings) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (RecordComponent component : settings.getClass().getRecordComponents()) {
      try {
        texts.put(component.getName(), text(component.getAccessor().invoke(settings)));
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
