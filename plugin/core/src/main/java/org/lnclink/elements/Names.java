package org.lnclink.elements;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lnclink.runtime.InputException;

/**
 * The distinct names along one axis, in order. Values are joined through these, not by position.
 */
public final class Names {
  /** The index of a name that is not there. */
  public static final int ABSENT = -1;

  /** Alphabetical, whatever the case, so that a file's own order has no effect. */
  public static final Comparator<String> ORDER =
      Comparator.comparing(Names::key).thenComparing(Comparator.naturalOrder());

  private static final Pattern HYPHENS = Pattern.compile("[\\u2010-\\u2015\\u2212]");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

  private final List<String> names;
  private final Map<String, Integer> exact = new HashMap<>();
  private final Map<String, Integer> byKey = new HashMap<>();

  private Names(List<String> names) {
    this.names = names;
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      if (exact.put(name, i) != null) {
        throw InputException.of("The name \"%s\" is repeated.", name);
      }
      byKey.merge(key(name), i, (first, second) -> ABSENT);
    }
  }

  public static Names of(Collection<String> names) {
    return new Names(List.copyOf(names));
  }

  public static Names of(String... names) {
    return new Names(List.of(names));
  }

  /** The name in NFKC form, with one kind of hyphen, single spaces and nothing invisible. */
  public static String clean(String name) {
    if (isPlain(name)) {
      return name;
    }
    String text = Normalizer.normalize(name, Normalizer.Form.NFKC);
    text = HYPHENS.matcher(INVISIBLE.matcher(text).replaceAll("")).replaceAll("-");
    return SPACES.matcher(text).replaceAll(" ").strip();
  }

  /** What two spellings of one name have in common: the clean name, ignoring case. */
  public static String key(String name) {
    return clean(name).toLowerCase(Locale.ROOT);
  }

  private static boolean isPlain(String name) {
    char previous = ' ';
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c < ' ' || c > '~' || (c == ' ' && previous == ' ')) {
        return false;
      }
      previous = c;
    }
    return previous != ' ';
  }

  public int size() {
    return names.size();
  }

  public String get(int index) {
    return names.get(index);
  }

  public List<String> list() {
    return names;
  }

  /** The index of this spelling, else of the only name with its {@link #key}, else ABSENT. */
  public int indexOf(String name) {
    Integer index = exact.get(name);
    return index != null ? index : byKey.getOrDefault(key(name), ABSENT);
  }

  /** For each of these names, its index in {@code other}, or ABSENT. */
  public int[] positionsIn(Names other) {
    return names.stream().mapToInt(other::indexOf).toArray();
  }

  /** The names here that {@code other} lacks. */
  public List<String> missingFrom(Names other) {
    return names.stream().filter(name -> other.indexOf(name) == ABSENT).toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Names that && names.equals(that.names);
  }

  @Override
  public int hashCode() {
    return names.hashCode();
  }

  @Override
  public String toString() {
    return names.toString();
  }
}
