package org.lnclink.names;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.elements.Names;

/** The ways in which papers and programs write one gene's name. */
final class GeneSpelling {
  private static final Pattern VERSIONED =
      Pattern.compile(
          "(ens[a-z]*[gt]\\d{11}|[nx][mr]_\\d{6,}|nonhsa[gt]\\d{6})\\.\\d+(_\\d+|_par_y)?");
  private static final Pattern ZEROS = Pattern.compile("(?<=^linc)0+(?=\\d+$)");
  private static final Pattern DESCRIPTION =
      Pattern.compile("^(lincrna|lncrna|longnoncodingrna|hsa(?=mir|let|circ))(?=\\p{L}.)");
  private static final Pattern PREFIX = Pattern.compile("^li?nc(rna)?(?=\\p{L}.)");
  private static final Pattern NUMBERED = Pattern.compile("^li?nc(rna)?(?=\\d{3,}$)0*");
  private static final Pattern ISOFORM =
      Pattern.compile("(?<=[a-z]\\d{1,3})(_\\d|-2\\d\\d|[-_ ]?v\\d)$|:\\d+$|\\p{IsGreek}$");
  private static final Pattern FIRST_OF_A_SERIES = Pattern.compile("(?<=..as|\\dit|\\dot|\\dp)1$");
  private static final Pattern BRACKETS = Pattern.compile("(.*?) ?\\((\\S+)\\)");
  static final Pattern ENSEMBL_ID = Pattern.compile("ENS[A-Z]*G\\d{11}");

  private GeneSpelling() {}

  /** Whether this is a gene's id just as Ensembl writes it, which has no other spelling. */
  static boolean isEnsemblId(String name) {
    return name.startsWith("ENS") && ENSEMBL_ID.matcher(name).matches();
  }

  /**
   * An accession without its version. The end of a clone's name, as in AC005592.2, is no version.
   */
  static String unversioned(String name) {
    String key = Names.key(name);
    if (key.indexOf('.') < 0) {
      return key;
    }
    Matcher versioned = VERSIONED.matcher(key);
    return versioned.matches() ? versioned.group(1) : key;
  }

  /**
   * Without case, version and punctuation. A mark between two digits stays: MIR1-1 is not MIR11.
   */
  static String key(String name) {
    String text = unversioned(name);
    StringBuilder key = new StringBuilder(text.length());
    boolean marked = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isLetterOrDigit(c)) {
        boolean between =
            marked
                && Character.isDigit(c)
                && !key.isEmpty()
                && Character.isDigit(key.charAt(key.length() - 1));
        key.append(between ? "-" : "").append(c);
      }
      marked = !Character.isLetterOrDigit(c);
    }
    return text.startsWith("linc") ? ZEROS.matcher(key).replaceFirst("") : key.toString();
  }

  /** A key without a word that only says what it is, as in lncRNA-ATB and hsa-miR-21. */
  static String bare(String key) {
    return key.startsWith("l") || key.startsWith("h")
        ? DESCRIPTION.matcher(key).replaceFirst("")
        : key;
  }

  /** The name before R made it a column name, if it starts with X and a digit. */
  static String beforeR(String name) {
    return name.length() > 1 && name.charAt(0) == 'X' && Character.isDigit(name.charAt(1))
        ? name.substring(1)
        : name;
  }

  /** What names that are probably one gene have in common. */
  static Set<String> likenesses(String name) {
    if (isEnsemblId(name)) {
      return Set.of(Names.key(name));
    }
    Set<String> keys = new HashSet<>();
    Stream.of(
            name, beforeR(name), name.indexOf('.') < 0 ? name : unversioned(name).replace(".", ""))
        .distinct()
        .map(GeneSpelling::likeness)
        .forEach(keys::add);
    Matcher brackets = BRACKETS.matcher(name);
    if (name.endsWith(")") && brackets.matches()) {
      Stream.of(brackets.group(1), brackets.group(2))
          .filter(
              part -> part.length() > 3 && !part.contains(" ") && !StringUtils.isAllLowerCase(part))
          .map(GeneSpelling::likeness)
          .forEach(keys::add);
    }
    return keys;
  }

  private static String likeness(String name) {
    String key = bare(key(ISOFORM.matcher(unversioned(name)).replaceFirst("")));
    if (key.startsWith("l")) {
      key = NUMBERED.matcher(PREFIX.matcher(key).replaceFirst("")).replaceFirst("linc");
    }
    return key.endsWith("1") ? FIRST_OF_A_SERIES.matcher(key).replaceFirst("") : key;
  }
}
