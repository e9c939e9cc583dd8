package org.lnclink.tuning;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.model.Trainer;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Settings;

/**
 * The values to try for some settings.
 *
 * @param axes for each STAGE.SETTING, its values
 */
public record Grid(Map<String, List<String>> axes) {
  /** From entries of the form STAGE.SETTING=A,B,C. */
  public static Grid of(List<String> entries) {
    Map<String, List<String>> axes = new LinkedHashMap<>();
    for (String entry : entries) {
      String key = StringUtils.substringBefore(entry, "=").strip();
      List<String> values =
          Arrays.stream(StringUtils.substringAfter(entry, "=").split(","))
              .map(String::strip)
              .filter(value -> !value.isEmpty())
              .distinct()
              .toList();
      if (!key.contains(".") || values.isEmpty()) {
        throw InputException.of(
            "\"%s\" is not of the form STAGE.SETTING=A,B,C, such as nafs.hops=3,5,7.", entry);
      } else if (axes.put(key, values) != null) {
        throw InputException.of("%s is tuned twice. List all its values at once.", key);
      }
    }
    return new Grid(axes);
  }

  /** The part that changes this model. */
  public Grid of(Trainer trainer) {
    Map<String, List<String>> own = new LinkedHashMap<>(axes);
    own.keySet()
        .removeIf(
            key ->
                trainer.stages().stream()
                    .noneMatch(
                        stage ->
                            Settings.stage(stage)
                                .key()
                                .equals(StringUtils.substringBefore(key, "."))));
    return new Grid(own);
  }

  /** Every combination, as assignments. The first has each setting's first value. */
  public List<List<String>> points() {
    List<List<String>> points = List.of(List.of());
    for (Map.Entry<String, List<String>> axis : axes.entrySet()) {
      points =
          points.stream()
              .flatMap(
                  point ->
                      axis.getValue().stream()
                          .map(
                              value ->
                                  Stream.concat(
                                          point.stream(), Stream.of(axis.getKey() + "=" + value))
                                      .toList()))
              .toList();
    }
    return points;
  }
}
