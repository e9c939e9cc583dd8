package org.lnclink.io.ontology;

import java.util.ArrayList;
import java.util.List;
import org.lnclink.elements.Names;
import org.lnclink.runtime.Progress;

/** The parts of OBO 1.0 to 1.4 that name diseases and order them. */
final class Obo {
  private Obo() {}

  private record Tag(String name, String value) {}

  /** Adds the file's terms, and returns the release that it states, or empty text. */
  static String read(List<String> lines, Terms terms, Progress progress) {
    String stanza = "";
    String release = "";
    List<Tag> tags = new ArrayList<>();
    for (String whole : lines) {
      String line = whole.strip();
      int colon = line.indexOf(':');
      if (line.startsWith("[")) {
        progress.check();
        add(tags, terms);
        stanza = line;
      } else if (colon > 0) {
        Tag tag = new Tag(line.substring(0, colon), line.substring(colon + 1).strip());
        if (stanza.startsWith("[Term]")) {
          tags.add(tag);
        } else if (stanza.isEmpty()
            && (tag.name().equals("data-version")
                || (tag.name().equals("date") && release.isEmpty()))) {
          release = tag.value();
        }
      }
    }
    add(tags, terms);
    return release;
  }

  private static void add(List<Tag> tags, Terms terms) {
    tags.stream()
        .filter(tag -> tag.name().equals("id") && !word(tag.value()).isEmpty())
        .findFirst()
        .map(id -> terms.get(word(id.value())))
        .ifPresent(term -> tags.forEach(tag -> set(term, tag.name(), tag.value())));
    tags.clear();
  }

  private static void set(Terms.Draft term, String tag, String value) {
    switch (tag) {
      case "name" -> term.label = Names.clean(until(value, 0, " !", " {"));
      case "alt_id" -> term.formerIds.add(word(value));
      case "is_a" -> term.parents.add(word(value));
      case "xref", "xref_analog" -> term.crossReferences.add(word(value));
      case "replaced_by" -> term.replacements.add(word(value));
      case "is_obsolete" -> term.obsolete = word(value).equalsIgnoreCase("true");
      case "synonym", "exact_synonym" -> {
        int end = end(value, 1, "\"");
        boolean exact =
            tag.equals("exact_synonym")
                || (end < value.length() && value.substring(end + 1).strip().startsWith("EXACT"));
        if (exact && value.startsWith("\"") && end > 1) {
          term.synonyms.add(Names.clean(until(value, 1, "\"")));
        }
      }
      default -> {}
    }
  }

  private static String word(String value) {
    return until(Names.clean(value), 0, " ", "!", "{");
  }

  /** The text up to the first stop, with its escapes resolved. */
  private static String until(String value, int from, String... stops) {
    int end = end(value, from, stops);
    StringBuilder text = new StringBuilder();
    for (int i = from; i < end; i++) {
      char c = value.charAt(i);
      if (c == '\\' && i + 1 < end) {
        c = value.charAt(++i);
        c = "ntW".indexOf(c) >= 0 ? ' ' : c;
      }
      text.append(c);
    }
    return text.toString();
  }

  private static int end(String value, int from, String... stops) {
    for (int i = from; i < value.length(); i += value.charAt(i) == '\\' ? 2 : 1) {
      for (String stop : stops) {
        if (value.startsWith(stop, i)) {
          return i;
        }
      }
    }
    return value.length();
  }
}
