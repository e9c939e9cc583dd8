package org.lnclink.io.biology;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.lnclink.elements.Names;
import org.lnclink.io.table.Headers;

/** The diseases that a column's header speaks of: by name, by TCGA study code or by tissue. */
final class ColumnTies {
  private static final Pattern WORD = Pattern.compile("[^\\p{L}\\p{N}]+");

  /** What headers add to a disease's name. */
  private static final Pattern MEASURE =
      Pattern.compile(
          "(?i)\\b(vs|versus)\\b.*|\\b(log ?2? ?(fold ?change|fc)|fold ?change|lfc|fc|n?tpm|fpkm|rpkm|mean|median)\\b|[()\\[\\]]");

  private static final Pattern HEALTHY =
      Pattern.compile("(?i)\\b(normal|control|healthy|adjacent)\\b");
  private static final Map<String, List<String>> STUDIES = read("tcga-studies.txt");
  private static final Map<String, List<String>> TISSUES = read("tissues.txt");

  private ColumnTies() {}

  /** Each line holds keys, a colon, and the diseases of each of them. */
  private static Map<String, List<String>> read(String resource) {
    Map<String, List<String>> ties = new HashMap<>();
    try {
      IOUtils.toString(ColumnTies.class.getResource(resource), StandardCharsets.UTF_8)
          .lines()
          .forEach(
              line -> {
                for (String key :
                    StringUtils.split(StringUtils.substringBefore(line, ": "), ", ")) {
                  ties.put(
                      key,
                      List.of(
                          StringUtils.splitByWholeSeparator(
                              StringUtils.substringAfter(line, ": "), "; ")));
                }
              });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ties;
  }

  static List<String> of(String header) {
    String name =
        Names.clean(MEASURE.matcher(header.replace('_', ' ').replace('.', ' ')).replaceAll(" "));
    // Within other words, only capitals make a code: "read count" is no rectal cancer.
    boolean anyCase = !name.contains(" ") || Strings.CI.contains(name, "tcga");
    Optional<String> study =
        WORD.splitAsStream(anyCase ? name.toUpperCase(Locale.ROOT) : name)
            .filter(STUDIES::containsKey)
            .findFirst();
    if (study.isPresent()) {
      return HEALTHY.matcher(name).find()
          ? List.of()
          : STUDIES.getOrDefault(study.get(), List.of());
    }
    // GTEx puts the part of an organ after a dash, or after an underscore in later releases.
    String organ =
        header.contains(" - ")
            ? StringUtils.substringBefore(header, " - ")
            : name.startsWith("Brain ") ? "brain" : name;
    List<String> tissue = TISSUES.get(Headers.key(organ));
    return tissue != null
        ? tissue
        : Stream.of(header, name).filter(text -> !text.isEmpty()).distinct().toList();
  }
}
