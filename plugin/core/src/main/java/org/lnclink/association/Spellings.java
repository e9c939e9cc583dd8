package org.lnclink.association;

import java.time.LocalDate;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Paper;
import org.lnclink.elements.Names;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Headers;
import org.lnclink.io.table.Numbers;

/** How databases spell species, types of RNA, PubMed ids and years. */
final class Spellings {
  static final String HUMAN = "human";
  static final String LNCRNA = "lncrna";

  private static final List<List<String>> SPECIES =
      List.of(
          List.of(HUMAN, "homosapiens", "homosapien", "hsapiens", "humans", "hsa", "9606"),
          List.of("mouse", "musmusculus", "mmusculus", "mice", "mmu", "10090"),
          List.of("rat", "rattusnorvegicus", "rnorvegicus", "rats", "rno", "10116"),
          List.of("chicken", "gallusgallus", "ggallus", "gga", "9031"),
          List.of("pig", "susscrofa", "sscrofa", "ssc", "9823"),
          List.of("zebrafish", "daniorerio", "drerio", "dre", "7955"));
  private static final Pattern LONG_NONCODING =
      Pattern.compile(
          "li?nc(rnas?)?|long(intergenic)?(noncoding|nc)rnas?|antisense(rna)?"
              + "|sense(intronic|overlapping)?|int(ergenic|ronic)|bidirectional|divergent|processedtranscript|(macro|bidirectional\\w*)lncrna");
  private static final Pattern RNA_TYPE =
      Pattern.compile(
          "(nc|circ|circular|mi|micro|m|pi|sno|sn|sc|si|t|r|e)rnas?|(pseudo)?gene|pseudo|proteincoding|pcg|tf");
  private static final Pattern MIRNA =
      Pattern.compile("(?i)(\\w{3,5}-(mir|let)-?|(mir|let)-\\d)(?!.*HG).*");
  private static final Pattern CIRCRNA =
      Pattern.compile("(?i)(\\w{3}[-_ ])?(circ(?!adian|ul[a-z]+t|um)|cir[-_]).*");
  private static final Pattern PUBMED_ID = Pattern.compile("(?<![\\w.])[1-9]\\d{0,8}(?![\\w])");
  private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([,. ']\\d{3}){2}");
  private static final Pattern NOT_PUBMED =
      Pattern.compile("(?i)\\b10\\.\\d{4}|et al|\\(\\d{4}\\)");
  private static final Pattern FOUR_DIGITS = Pattern.compile("(?<!\\d)\\d{4}(?!\\d)");

  private Spellings() {}

  /**
   * One word for all spellings of a species. A cell that lists several counts as human if it can.
   */
  static String species(String cell) {
    String found = "";
    for (String part : cell.split("[;,/|()]| and ")) {
      String key = Headers.key(part);
      for (List<String> spellings : SPECIES) {
        if (spellings.contains(key) && !found.equals(HUMAN)) {
          found = spellings.get(0);
        }
      }
    }
    return found.isEmpty() ? Names.key(cell) : found;
  }

  static boolean isSpecies(String cell) {
    return SPECIES.stream().anyMatch(spellings -> spellings.get(0).equals(species(cell)));
  }

  static String rnaType(String cell) {
    String key = Headers.key(cell);
    return LONG_NONCODING.matcher(key).matches()
        ? LNCRNA
        : key.replaceFirst("^micro", "mi")
            .replaceFirst("^circular", "circ")
            .replaceFirst("rnas$", "rna");
  }

  private static String shown(String name) {
    return MIRNA.matcher(name).matches()
        ? "miRNA"
        : CIRCRNA.matcher(name).matches() ? "circRNA" : "";
  }

  /** The type of an official name, which starts with its species, and else the usual type. */
  static String typeOf(String name, String usual) {
    return name.regionMatches(true, 0, "hsa", 0, 3) && !shown(name).isEmpty() ? shown(name) : usual;
  }

  /** The type that a header or nearly all names show, or empty text. */
  static String usualType(String header, List<String> names) {
    return Stream.of("miRNA", "circRNA")
        .filter(
            type ->
                header.matches(type.equals("miRNA") ? "mi(r|cro).*" : "circ.*")
                    || CellGrid.share(names, name -> shown(name).equals(type)) > 0.9)
        .findFirst()
        .orElse("");
  }

  static boolean isRnaName(String name) {
    return !shown(name).isEmpty() || name.matches("(ENS[GT]|LINC)\\d+.*");
  }

  /** A spreadsheet drops the zeros that the ids from 0040000 up start with. */
  static String doid(String cell) {
    return !cell.matches("\\d{1,7}")
        ? cell
        : "DOID:" + (Integer.parseInt(cell) < 40_000 ? cell : StringUtils.leftPad(cell, 7, '0'));
  }

  static boolean isRnaType(String cell) {
    return rnaType(cell).equals(LNCRNA) || RNA_TYPE.matcher(rnaType(cell)).matches();
  }

  static List<String> pubmedIds(String cell) {
    double number = Numbers.parse(cell);
    if (number >= 1 && number < 1e9 && number == Math.rint(number)) {
      return List.of(Long.toString((long) number));
    } else if (GROUPED.matcher(cell).matches()) {
      return List.of(cell.replaceAll("\\D", ""));
    } else if (NOT_PUBMED.matcher(cell).find()) {
      return List.of();
    }
    return PUBMED_ID
        .matcher(cell.replaceAll("(?i)PMID", " "))
        .results()
        .map(MatchResult::group)
        .distinct()
        .toList();
  }

  /** The year of a number or a date, if a paper can have it; else NO_YEAR. */
  static int year(String cell) {
    double number = Numbers.parse(cell);
    Matcher digits = FOUR_DIGITS.matcher(cell);
    int year = Paper.NO_YEAR;
    if (number > 25_000 && number < 60_000) {
      year = LocalDate.of(1899, 12, 30).plusDays((long) number).getYear();
    } else if (number == Math.rint(number)) {
      year = (int) number;
    } else if (digits.find()) {
      year = Integer.parseInt(digits.group());
    }
    return year >= 1900 && year <= Year.now(ZoneOffset.UTC).getValue() + 1 ? year : Paper.NO_YEAR;
  }
}
