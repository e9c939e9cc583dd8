package org.lnclink.settings;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.BooleanUtils;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * One setting of a stage: how its values are typed and checked.
 *
 * @param type of the value, or of each item of a list
 */
public record SettingEntry(String key, Class<?> type, boolean list, Setting setting) {
  /** That another setting of the stage has one of these values. */
  public record Condition(String key, List<String> values) {
    @Override
    public String toString() {
      return key + " is " + String.join(" or ", values);
    }
  }

  static SettingEntry of(RecordComponent component) {
    Setting setting =
        Objects.requireNonNull(component.getAnnotation(Setting.class), component.getName());
    if (component.getGenericType() instanceof ParameterizedType list) {
      Class<?> item = (Class<?>) list.getActualTypeArguments()[0];
      return new SettingEntry(
          component.getName(),
          Objects.requireNonNullElse(ClassUtils.wrapperToPrimitive(item), item),
          true,
          setting);
    }
    return new SettingEntry(component.getName(), component.getType(), false, setting);
  }

  /** When the setting applies; empty where it always does. */
  public Optional<Condition> condition() {
    String[] parts = setting.when().split("=");
    return parts.length < 2
        ? Optional.empty()
        : Optional.of(new Condition(parts[0], List.of(parts[1].split("\\|"))));
  }

  /** Whether it has any effect beside these other values of its stage. */
  public boolean applies(Map<String, String> values) {
    return condition().map(when -> when.values().contains(values.get(when.key()))).orElse(true);
  }

  public Optional<Unset> unset() {
    return Arrays.stream(setting.unset()).findFirst();
  }

  /** The label of each value that has its own, in their order. */
  public Map<String, String> labels() {
    Map<String, String> labels = new LinkedHashMap<>();
    for (String label : setting.labels()) {
      labels.put(StringUtils.substringBefore(label, "="), StringUtils.substringAfter(label, "="));
    }
    return labels;
  }

  /** The help for those who type the value. */
  public String help() {
    return setting.help()
        + unset()
            .map(
                off ->
                    " "
                        + StringUtils.defaultIfEmpty(off.value(), "Empty")
                        + " "
                        + off.means()
                        + ".")
            .orElse("");
  }

  /** The valid values, in words. */
  public String range() {
    if (type.isEnum()) {
      return "one of " + String.join(", ", choices());
    } else if (type == boolean.class) {
      return "true or false";
    } else if (setting.column()) {
      return "a column" + (setting.initial().isEmpty() ? ", or empty to recognise it" : "");
    } else if (type == String.class) {
      String items =
          switch (setting.pick()) {
            case MODEL_SETTINGS -> "STAGE.SETTING=A,B,C,";
            case COLUMN_DISEASES -> "COLUMN=DISEASE,";
            default -> "texts";
          };
      return list ? items + " separated by \"" + setting.separator() + "\"" : "text";
    }
    String noun = type == double.class ? "number" : "whole number";
    return list ? noun + "s" + bounds() + ", separated by commas" : "a " + noun + bounds();
  }

  private String bounds() {
    String most = Double.isFinite(setting.max()) ? Settings.text(setting.max()) : "";
    if (!Double.isFinite(setting.min())) {
      return most.isEmpty() ? "" : " up to " + most;
    }
    String least = Settings.text(setting.min());
    return most.isEmpty() ? " of at least " + least : " from " + least + " to " + most;
  }

  /** The values of a choice, as they would be typed. */
  public List<String> choices() {
    return Arrays.stream(type.getEnumConstants()).map(Settings::text).toList();
  }

  String text(Object value) {
    String between = type == String.class ? setting.separator() + " " : ", ";
    return value instanceof List<?> items
        ? items.stream().map(Settings::text).collect(Collectors.joining(between))
        : Settings.text(value);
  }

  /** Throws IllegalArgumentException or ArithmeticException for text that is no valid value. */
  Object parse(String text) {
    if (!list) {
      return item(text);
    }
    return Arrays.stream(
            text.split(type == String.class ? Pattern.quote(setting.separator()) : "[,;\\s]"))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .map(this::item)
        .toList();
  }

  private Object item(String text) {
    if (type == String.class) {
      return text;
    } else if (type.isEnum()) {
      return Settings.choice(type, text);
    } else if (type == boolean.class) {
      return BooleanUtils.toBoolean(text.strip().toLowerCase(Locale.ROOT), "true", "false");
    }
    BigDecimal number = new BigDecimal(text.strip());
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
