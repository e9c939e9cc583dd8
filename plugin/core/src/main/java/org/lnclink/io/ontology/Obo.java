package org.lnclink.io.ontology;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.TermIds;
import org.lnclink.elements.Names;
import org.lnclink.runtime.Progress;

/** The parts of OBO 1.0 to 1.4 that name diseases and order them. */
final class Obo {
  private static final Pattern MAPPING =
      Pattern.compile("^\\S*?(exact|close|narrow|broad|related)Match\\S* \"?([^\\s\"]+)");
  private static final Pattern EQUIVALENT = Pattern.compile("equivalent(To|Obsolete)|exactMatch");

  /** A source alone says who made the reference, and does not call it equivalent. */
  private static final Pattern INEXACT =
      Pattern.compile("(?i)source=|related|narrow|broad|closeMatch|ClassOf");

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
        .map(id -> terms.get(id(id.value())))
        .ifPresent(term -> tags.forEach(tag -> set(term, tag.name(), tag.value())));
    tags.clear();
  }

  private static void set(Terms.Draft term, String tag, String value) {
    switch (tag) {
      case "name" -> term.label = Names.clean(until(value, 0, " !", " {"));
      case "alt_id" -> term.formerIds.add(id(value));
      case "is_a" -> term.parents.add(id(value));
      case "xref", "xref_analog" -> reference(term, value);
      case "property_value" -> {
        Matcher mapping = MAPPING.matcher(value);
        if (mapping.find()) {
          (mapping.group(1).equals("exact") ? term.equivalents : term.related)
              .add(id(mapping.group(2)));
        }
      }
      case "replaced_by" -> term.replacements.add(id(value));
      case "is_obsolete" -> term.obsolete = word(value).equalsIgnoreCase("true");
      case "synonym", "exact_synonym" -> {
        int end = end(value, 1, "\"");
        String scope =
            tag.equals("exact_synonym")
                ? "EXACT"
                : end < value.length() ? word(value.substring(end + 1)) : "";
        if (value.startsWith("\"")
            && end > 1
            && (scope.startsWith("EXACT") || scope.startsWith("NARROW"))) {
          (scope.startsWith("EXACT") ? term.synonyms : term.related)
              .add(Names.clean(until(value, 1, "\"")));
        }
      }
      default -> {}
    }
  }

  /** MONDO and EFO say in braces how a cross-reference relates to the term. */
  private static void reference(Terms.Draft term, String value) {
    String qualifiers = StringUtils.substringAfter(value, '{');
    if (EQUIVALENT.matcher(qualifiers).find()) {
      term.equivalents.add(id(value));
    } else {
      (INEXACT.matcher(qualifiers).find() ? term.related : term.crossReferences).add(id(value));
    }
  }

  private static String id(String value) {
    return TermIds.compact(word(value));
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
