package org.lnclink.names;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lnclink.elements.Names;

/** A disease's name as words, with the field's variation taken out. */
final class DiseaseName {
  private static final Pattern BRACKETS = Pattern.compile("(.+?) ?[(\\[]([^()\\[\\]]+)[)\\]](.*)");
  private static final Pattern UNSPECIFIED =
      Pattern.compile("(?i)(, | ?[(\\[])(unspecifi(c|ed)|NOS)[)\\]]?$");
  private static final Pattern LABEL_IN_BRACKETS = Pattern.compile(" ?\\((\\d|[A-Z]{2,3})\\)$");
  private static final Pattern CIRCUMSTANCE =
      Pattern.compile("(?i) (with|without|after|due to|secondary to) ");
  private static final Pattern CAUSE =
      Pattern.compile("(?i)\\w+-(invasive|induced|associated|related|mediated|derived)");
  private static final Pattern AFTER_HEAD = Pattern.compile("(?i)[,;(]| (of|in) ");
  private static final Pattern NO_HEAD =
      Pattern.compile(
          "cell|(sub)?type|stage|grade|metastas[ie]s?|progression|patient|multiforme|[ivx]+|.|\\d+.?");
  private static final Pattern TUMOUR = Pattern.compile("cancer|neoplasm|leukemia|\\w+oma");
  private static final List<String> ROMAN = List.of("i", "ii", "iii", "iv", "v", "vi");
  private static final Set<String> ANY_DISEASE = Set.of("disease", "disorder", "syndrome");
  private static final Set<String> ANY_TUMOUR = Set.of("cancer", "neoplasm", "carcinoma");

  private static final Set<String> COMMON =
      Set.of(
          "cancer",
          "neoplasm",
          "carcinoma",
          "adenocarcinoma",
          "disease",
          "disorder",
          "syndrome",
          "malignant",
          "autosomal",
          "congenital",
          "deficiency",
          "recessive");

  private final String text;
  private final List<String> written;
  private final List<String> inOrder;
  private final Set<String> words;
  private @Nullable Kinds kinds;

  /**
   * What a name says that it is a kind of.
   *
   * @param heads its main noun, and what that implies
   */
  private record Kinds(Set<String> words, Set<String> heads, boolean tumour) {}

  DiseaseName(String name) {
    String clean = Names.clean(name);
    text =
        withoutAbbreviation(
            StringUtils.containsAny(clean, '(', '[', ',')
                ? UNSPECIFIED.matcher(clean).replaceFirst("")
                : clean);
    written = WordForms.words(clean);
    inOrder = numbered(text.equals(clean) ? written : WordForms.words(text));
    words = Variation.SAME.apply(inOrder);
  }

  /** "Hepatocellular carcinoma (HCC)" loses its brackets, and "breast cancer (TNBC)" keeps them. */
  private static String withoutAbbreviation(String name) {
    Matcher parts = BRACKETS.matcher(name);
    if (!StringUtils.containsAny(name, '(', '[') || !parts.matches()) {
      return name;
    }
    if (abbreviates(parts.group(2), parts.group(1))) {
      return parts.group(1) + parts.group(3);
    }
    return abbreviates(parts.group(1), parts.group(2)) ? parts.group(2) + parts.group(3) : name;
  }

  private static boolean abbreviates(String letters, String name) {
    String key = Names.key(letters).replace("-", "");
    return key.matches("[a-z][a-z\\d]{1,7}")
        && Names.key(name).matches(String.join(".*", key.split("")) + ".*");
  }

  /** "Type II" and "2" are one. */
  private static List<String> numbered(List<String> given) {
    List<String> words = new ArrayList<>(given);
    for (int i = words.size() - 2; i >= 0; i--) {
      String next = words.get(i + 1);
      if (words.get(i).equals("type")
          && (ROMAN.contains(next) || Character.isDigit(next.charAt(0)))) {
        words.set(i + 1, ROMAN.contains(next) ? Integer.toString(ROMAN.indexOf(next) + 1) : next);
        words.remove(i);
      }
    }
    return words;
  }

  /** One of its words that few other names have. Any name under it implies that word. */
  String keyWord() {
    return words.stream()
        .max(
            Comparator.comparing((String word) -> !COMMON.contains(word))
                .thenComparing(StringUtils::isNumeric)
                .thenComparingInt(String::length)
                .thenComparing(Comparator.naturalOrder()))
        .orElse("");
  }

  /** What is left of it without word order, punctuation, plural and possessive. */
  String wordForm() {
    return WordForms.key(written, written);
  }

  /** What names that are surely one have in common. */
  String key() {
    return WordForms.key(words, inOrder);
  }

  /** The same for names that differ in where words are joined, or empty text. */
  String joined() {
    return inOrder.stream().anyMatch(StringUtils::isNumeric) ? "" : String.join("", inOrder);
  }

  /** What names that are probably one have in common. */
  String likeness() {
    String bare = text.endsWith(")") ? LABEL_IN_BRACKETS.matcher(text).replaceFirst("") : text;
    return bare.equals(text)
        ? WordForms.key(Variation.PROBABLE.apply(words), inOrder)
        : new DiseaseName(bare).likeness();
  }

  /** Its own words, and those of the diseases that it is a kind of. */
  Set<String> implied() {
    return kinds().words();
  }

  private synchronized Kinds kinds() {
    if (kinds == null) {
      String main = CAUSE.matcher(CIRCUMSTANCE.split(text, 2)[0]).replaceAll("$1");
      Set<String> own = Variation.SAME.apply(numbered(WordForms.words(main)));
      Set<String> implied = Variation.KIND.apply(own);
      String head =
          WordForms.words(AFTER_HEAD.split(main, 2)[0]).stream()
              .filter(NO_HEAD.asMatchPredicate().negate())
              .reduce("", (a, b) -> b);
      Set<String> heads = Variation.SAME.apply(List.of(head));
      own.removeAll(heads);
      Set<String> withoutHead = Variation.KIND.apply(own);
      implied.stream().filter(word -> !withoutHead.contains(word)).forEach(heads::add);
      kinds = new Kinds(implied, heads, heads.stream().anyMatch(TUMOUR.asMatchPredicate()));
    }
    return kinds;
  }

  /**
   * Whether its words say that it is a kind of the other: they imply all of the other's, and its
   * main noun is among them. So "hepatitis B-related liver cancer" is no kind of hepatitis.
   */
  boolean isUnder(DiseaseName other) {
    if (!implied().containsAll(other.words)
        || ANY_DISEASE.containsAll(other.words)
        || words.equals(other.words)
        || (other.implied().containsAll(words) && !words.containsAll(other.words))) {
      return false;
    }
    return other.kinds().tumour()
        ? kinds().tumour()
        : !kinds().tumour() && !Collections.disjoint(kinds().heads(), other.words);
  }

  /** Whether one is a kind of the other, beyond the choice of cancer, neoplasm or carcinoma. */
  boolean differsInScopeFrom(DiseaseName other) {
    Set<String> own = new HashSet<>(words);
    Set<String> others = new HashSet<>(other.words);
    own.removeAll(ANY_TUMOUR);
    others.removeAll(ANY_TUMOUR);
    boolean mutual = implied().containsAll(other.words) && other.implied().containsAll(words);
    return !mutual && !own.equals(others) && (isUnder(other) || other.isUnder(this));
  }
}
