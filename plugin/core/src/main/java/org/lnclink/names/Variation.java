package org.lnclink.names;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.settings.Settings;

/** The table of how the literature varies the words of a disease's name. */
enum Variation {
  /** Names that differ only so are one disease. */
  SAME,
  /** Names that differ only so are probably one. */
  PROBABLE,
  /** The words of broader diseases. */
  KIND;

  private record Rule(List<String> from, List<String> to) {
    boolean fits(Set<String> words) {
      String first = from.get(0);
      if (first.charAt(0) != '*') {
        return words.contains(first) && words.containsAll(from);
      }
      for (String word : words) {
        if (word.regionMatches(word.length() - first.length() + 1, first, 1, first.length() - 1)) {
          return true;
        }
      }
      return false;
    }
  }

  private static final Map<Variation, List<Rule>> RULES = read();

  /** Most names hold none of the words that the rows for one disease start with. */
  private static final Set<String> STARTS =
      RULES.getOrDefault(SAME, List.of()).stream()
          .map(rule -> rule.from().get(0))
          .collect(Collectors.toSet());

  private static Map<Variation, List<Rule>> read() {
    Map<Variation, List<Rule>> rules = new EnumMap<>(Variation.class);
    try {
      String text =
          IOUtils.toString(Variation.class.getResource("variation.tsv"), StandardCharsets.UTF_8);
      for (String line : text.lines().filter(one -> !one.startsWith("#")).skip(1).toList()) {
        String[] cells = StringUtils.split(line, '\t');
        for (String from : StringUtils.split(cells[1], '|')) {
          rules
              .computeIfAbsent(Settings.choice(Variation.class, cells[0]), key -> new ArrayList<>())
              .add(new Rule(words(from), words(cells[2])));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rules;
  }

  private static List<String> words(String phrase) {
    return phrase.startsWith("*") ? List.of(phrase) : WordForms.words(phrase);
  }

  /** The words as this relation's rows leave them. */
  Set<String> apply(Collection<String> given) {
    Set<String> words = new HashSet<>(given);
    if (this == SAME && Collections.disjoint(STARTS, given)) {
      return words;
    }
    int before;
    do {
      before = words.size();
      for (Rule rule : RULES.getOrDefault(this, List.of())) {
        if (rule.fits(words)) {
          if (this != KIND) {
            rule.from().forEach(words::remove);
          }
          words.addAll(rule.to());
        }
      }
    } while (this == KIND && words.size() > before);
    return words;
  }
}
