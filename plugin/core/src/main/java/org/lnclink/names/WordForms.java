package org.lnclink.names;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.elements.Names;

/** What is left of a disease's name without word order, punctuation, plural and possessive. */
final class WordForms {
  private WordForms() {}

  /** "Neoplasms, Breast" and "breast neoplasm" have one key. Numbers keep their order. */
  static String key(String name) {
    List<String> words = words(name);
    return key(words, words);
  }

  /** The words sorted, and then the numbers in the order that they had. */
  static String key(Collection<String> words, List<String> inOrder) {
    List<String> parts = new ArrayList<>(words);
    parts.removeIf(StringUtils::isNumeric);
    Collections.sort(parts);
    for (String word : inOrder) {
      if (StringUtils.isNumeric(word)) {
        parts.add(word);
      }
    }
    return String.join(" ", parts);
  }

  /** The words in order, singular and in American spelling. */
  static List<String> words(String name) {
    List<String> words = new ArrayList<>();
    String prefix = "";
    for (String word : split(name)) {
      if (word.equals("non")
          || word.equals("pre")
          || word.equals("post")
          || word.equals("pseudo")) {
        // It changes one word, and must stay with that word.
        prefix += word;
      } else if (!word.equals("of") && !word.equals("the")) {
        words.add(prefix + singular(american(word)));
        prefix = "";
      }
    }
    if (!prefix.isEmpty()) {
      words.add(prefix);
    }
    return words;
  }

  private static List<String> split(String name) {
    String text = Names.key(name);
    text = (StringUtils.isAsciiPrintable(text) ? text : plain(text)) + " ";
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Character.isLetterOrDigit(c) && c != '+') {
        boolean possessive = start > 0 && text.startsWith("'s", start - 1) && i == start + 1;
        if (i > start && !possessive) {
          words.add(text.substring(start, i));
        }
        start = i + 1;
      }
    }
    return words;
  }

  private static String plain(String text) {
    return StringUtils.stripAccents(text).replace('’', '\'');
  }

  private static String american(String word) {
    String plain =
        word.replace("tumour", "tumor")
            .replace("aem", "em")
            .replace("aeo", "eo")
            .replace("paed", "ped");
    return plain.startsWith("oe") ? plain.substring(1) : plain;
  }

  private static String singular(String word) {
    if (word.length() > 4 && word.endsWith("ies")) {
      return word.substring(0, word.length() - 3) + "y";
    } else if (word.length() > 5 && word.endsWith("oses")) {
      return word.substring(0, word.length() - 2) + "is";
    }
    // A short word is an abbreviation: AIDS is not the plural of AID.
    boolean plural =
        word.endsWith("s") && !word.endsWith("ss") && !word.endsWith("us") && !word.endsWith("is");
    return plural && word.length() > 4 ? word.substring(0, word.length() - 1) : word;
  }
}
