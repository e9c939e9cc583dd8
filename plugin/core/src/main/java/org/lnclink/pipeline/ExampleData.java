package org.lnclink.pipeline;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;

/**
 * Makes up a study. As in real ones, a few names have most of the links, related diseases share
 * lncRNAs, and related lncRNAs have similar sequences. Every name says that it is made up.
 */
public final class ExampleData {
  /** The columns of the associations and of the evidence. */
  public static final List<Column> ASSOCIATION_COLUMNS =
      List.of(
          marked("lncrna"),
          Column.text("disease"),
          Column.text("pubmed_id"),
          Column.integer("year"));

  /** The column of the ontology's and the FASTA file's lines. */
  public static final List<Column> LINE_COLUMNS = List.of(marked("line"));

  private static final List<String> COLOURS =
      List.of("amber", "azure", "coral", "indigo", "jade", "ochre", "scarlet", "violet");
  private static final List<String> AILMENTS =
      List.of("fever", "palsy", "blight", "cough", "itch", "ague", "gout");
  static final int DISEASES_A_FAMILY = 1 + AILMENTS.size();
  private static final double WITHIN_FAMILY = 0.75;
  private static final double MUTATED = 0.2;
  private static final int LINE_LENGTH = 60;

  /** Beyond the ids that PubMed has given out. */
  private static final int FIRST_PAPER = 900_000_001;

  /**
   * @param evidence further links by the same rules, to check candidates against
   */
  public record Tables(Table associations, Table ontologyLines, Table fastaLines, Table evidence) {}

  private final ExampleSettings settings;
  private final SplittableRandom random;
  private final int families;
  private final double[] lncrnaFame;
  private final double[] diseaseFame;
  private final Set<Long> linked = new HashSet<>();
  private int nextPaper = FIRST_PAPER;

  private ExampleData(ExampleSettings settings) {
    this.settings = settings;
    random = new SplittableRandom(settings.seed());
    families = (settings.diseases() + DISEASES_A_FAMILY - 1) / DISEASES_A_FAMILY;
    lncrnaFame = cumulativeFame(settings.lncrnas());
    diseaseFame = cumulativeFame(settings.diseases());
  }

  public static Tables generate(ExampleSettings settings) {
    ExampleData study = new ExampleData(settings);
    int links =
        (int) Math.min(settings.links(), (long) settings.lncrnas() * settings.diseases() / 4);
    return new Tables(
        study.links(links, 2012, 2021).named("made-up associations"),
        study.ontology().named("made-up ontology"),
        study.fasta().named("made-up sequences"),
        study.links(links / 4, 2022, 2024).named("made-up evidence"));
  }

  /** How readily each lncRNA is reported, from 1 to 100. */
  static double[] fame(ExampleSettings settings) {
    double[] sums = new ExampleData(settings).lncrnaFame;
    return IntStream.range(0, sums.length)
        .mapToDouble(i -> sums[i] - (i == 0 ? 0 : sums[i - 1]))
        .toArray();
  }

  private double[] cumulativeFame(int count) {
    double[] fame = new double[count];
    Arrays.setAll(fame, i -> StrictMath.pow(random.nextDouble(0.01, 1), -1));
    for (int i = 1; i < count; i++) {
      fame[i] += fame[i - 1];
    }
    return fame;
  }

  /** One of the indices from {@code from} up to, but without, {@code to}, the famous more often. */
  private int draw(double[] fame, int from, int to) {
    double point = random.nextDouble(from == 0 ? 0 : fame[from - 1], fame[to - 1]);
    int found = Arrays.binarySearch(fame, point);
    return found < 0 ? -found - 1 : found + 1;
  }

  private Table links(int count, int firstYear, int lastYear) {
    Table.Builder table = Table.builder(ASSOCIATION_COLUMNS);
    int lncrnas = settings.lncrnas();
    int diseases = settings.diseases();
    int wanted = linked.size() + count;
    while (linked.size() < wanted) {
      // Each lncRNA gets a link before any gets a second.
      int lncrna = linked.size() < lncrnas ? linked.size() : draw(lncrnaFame, 0, lncrnas);
      int family = lncrna % families * DISEASES_A_FAMILY;
      int disease =
          random.nextDouble() < WITHIN_FAMILY
              ? draw(diseaseFame, family, Math.min(diseases, family + DISEASES_A_FAMILY))
              : draw(diseaseFame, 0, diseases);
      if (linked.add((long) lncrna * diseases + disease)) {
        do {
          int year = random.nextInt(firstYear, lastYear + 1);
          table.row(lncrnaName(lncrna), diseaseName(disease), nextPaper++, year);
        } while (random.nextInt(4) == 0);
      }
    }
    return table.build();
  }

  private Table ontology() {
    Table.Builder lines = Table.builder(LINE_COLUMNS);
    lines.row("format-version: 1.2").row("data-version: made-up").row("");
    lines.row("[Term]").row("id: " + termId(-1)).row("name: made-up disease").row("");
    for (int disease = 0; disease < settings.diseases(); disease++) {
      int offset = disease % DISEASES_A_FAMILY;
      lines.row("[Term]").row("id: " + termId(disease)).row("name: " + diseaseName(disease));
      lines.row("is_a: " + termId(offset == 0 ? -1 : disease - offset)).row("");
    }
    return lines.build();
  }

  private Table fasta() {
    String[] founders = new String[families];
    Arrays.setAll(founders, family -> mutate("A".repeat(random.nextInt(240, 480)), 1));
    Table.Builder lines = Table.builder(LINE_COLUMNS);
    for (int lncrna = 0; lncrna < settings.lncrnas(); lncrna++) {
      String sequence = mutate(founders[lncrna % families], MUTATED);
      lines.row(">" + lncrnaName(lncrna));
      for (int from = 0; from < sequence.length(); from += LINE_LENGTH) {
        lines.row(sequence.substring(from, Math.min(sequence.length(), from + LINE_LENGTH)));
      }
    }
    return lines.build();
  }

  private String mutate(String sequence, double share) {
    char[] letters = sequence.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      if (random.nextDouble() < share) {
        letters[i] = "ACGU".charAt(random.nextInt(4));
      }
    }
    return new String(letters);
  }

  static String lncrnaName(int lncrna) {
    return String.format(Locale.ROOT, "MADEUP%03d", lncrna + 1);
  }

  private static String termId(int disease) {
    return String.format(Locale.ROOT, "MADEUP:%04d", disease + 1);
  }

  static String diseaseName(int disease) {
    int family = disease / DISEASES_A_FAMILY;
    int offset = disease % DISEASES_A_FAMILY;
    int round = family / COLOURS.size();
    return "made-up "
        + COLOURS.get(family % COLOURS.size())
        + (offset == 0 ? " disease" : " " + AILMENTS.get(offset - 1))
        + (round == 0 ? "" : " " + (round + 1));
  }

  static Column marked(String name) {
    return new Column(name, Table.Type.TEXT, Map.of(Table.MADE_UP, "true"));
  }
}
