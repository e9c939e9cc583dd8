package org.lnclink.pipeline;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.io.biology.BiologyTables;
import org.lnclink.runtime.Words;

/**
 * Makes up the biology of {@link ExampleData}'s study, from the causes of its links and never from
 * the links. An lncRNA belongs to a family of diseases: it changes in them, and lies beside and
 * binds their genes. Much-reported lncRNAs are abundant. Two in three lncRNAs have no link.
 */
public final class ExampleBiology {
  public static final List<Column> GENE_COLUMNS =
      List.of(
          ExampleData.marked("symbol"),
          Column.text("ensembl_id"),
          Column.text("biotype"),
          Column.text("chromosome"),
          Column.integer("start"),
          Column.integer("end"),
          Column.text("strand"));
  public static final List<Column> EXPRESSION_COLUMNS =
      List.of(
          ExampleData.marked("gene"),
          Column.number("made-up amber disease TPM"),
          Column.number("made-up azure disease TPM"),
          Column.number("made-up organ 1 TPM"),
          Column.number("made-up organ 2 TPM"));
  public static final List<Column> PARTNER_COLUMNS =
      List.of(ExampleData.marked("lncrna"), Column.text("partner"));
  public static final List<Column> GENE_DISEASE_COLUMNS =
      List.of(ExampleData.marked("gene"), Column.text("disease"));
  public static final List<Column> HIT_COLUMNS =
      List.of(
          ExampleData.marked("gene"),
          Column.number("baseMean"),
          Column.number("log2FoldChange"),
          Column.number("padj"));

  private static final int CATALOGUE_TO_LINKED = 3;
  private static final int CODING_A_FAMILY = 10;
  private static final int CHANGE_COLUMNS = 40;
  private static final int CHROMOSOMES = 22;
  private static final int SPACING = 100_000;
  private static final double TRUE_TO_FAMILY = 0.7;
  private static final double STRAY = 0.1;

  /**
   * @param changes a column for each family of diseases
   * @param hits what an RNA-seq comparison finds in the first disease's first subtype
   */
  public record MadeUp(
      Table genes,
      Table changes,
      Table expression,
      Table partners,
      Table geneDiseases,
      Table hits) {
    public BiologyTables tables() {
      return new BiologyTables(
          genes, List.of(changes, expression), List.of(partners), List.of(geneDiseases));
    }
  }

  private final SplittableRandom random;
  private final int diseases;
  private final int families;
  private final double[] abundance;

  private ExampleBiology(ExampleSettings settings) {
    random = new SplittableRandom(settings.seed()).split();
    diseases = settings.diseases();
    families = (diseases + ExampleData.DISEASES_A_FAMILY - 1) / ExampleData.DISEASES_A_FAMILY;
    double[] fame = ExampleData.fame(settings);
    abundance =
        IntStream.range(0, CATALOGUE_TO_LINKED * fame.length)
            .mapToDouble(i -> (i < fame.length ? fame[i] : 0.7) * random.nextDouble(2, 20))
            .toArray();
  }

  public static MadeUp generate(ExampleSettings settings) {
    ExampleBiology study = new ExampleBiology(settings);
    return new MadeUp(
        study.genes().named("made-up genes"),
        study.changes(changeColumns(settings)).named("made-up fold changes"),
        study.expression().named("made-up expression"),
        study.partners().named("made-up partners"),
        study.geneDiseases().named("made-up gene diseases"),
        study.hits().named("made-up hits"));
  }

  /** Each coding gene has a stretch of a chromosome, and lncRNAs lie in those of their family. */
  private Table genes() {
    Table.Builder table = Table.builder(GENE_COLUMNS);
    for (int gene = 0; gene < families * CODING_A_FAMILY; gene++) {
      place(table, codingName(gene), abundance.length + gene, "protein_coding", gene, 0);
    }
    for (int lncrna = 0; lncrna < abundance.length; lncrna++) {
      place(
          table,
          ExampleData.lncrnaName(lncrna),
          lncrna,
          "lncRNA",
          codingGeneOf(lncrna),
          random.nextInt(SPACING / 20, SPACING / 3));
    }
    return table.build();
  }

  private void place(
      Table.Builder table, String name, int number, String type, int stretch, int offset) {
    int start = (1 + stretch / CHROMOSOMES) * SPACING + offset;
    table.row(
        name,
        ensemblId(number),
        type,
        1 + stretch % CHROMOSOMES,
        start,
        start + random.nextInt(500, 4000),
        random.nextBoolean() ? "+" : "-");
  }

  private int codingGeneOf(int lncrna) {
    int family =
        random.nextDouble() < TRUE_TO_FAMILY ? lncrna % families : random.nextInt(families);
    return family * CODING_A_FAMILY + random.nextInt(CODING_A_FAMILY);
  }

  /** The gene, and the head of each of the first families of diseases. */
  public static List<Column> changeColumns(ExampleSettings settings) {
    Stream<Column> heads =
        IntStream.iterate(
                0,
                disease -> disease < settings.diseases(),
                disease -> disease + ExampleData.DISEASES_A_FAMILY)
            .limit(CHANGE_COLUMNS)
            .mapToObj(disease -> Column.number(ExampleData.diseaseName(disease)));
    return Stream.concat(Stream.of(ExampleData.marked("gene")), heads).toList();
  }

  private Table changes(List<Column> columns) {
    Table.Builder table = Table.builder(columns);
    for (int lncrna = 0; lncrna < abundance.length; lncrna++) {
      table.cell(ensemblId(lncrna));
      for (int family = 0; family < columns.size() - 1; family++) {
        table.cell(change(lncrna, family));
      }
    }
    return table.build();
  }

  /** A log₂ fold change, or NaN where it is not significant. An lncRNA keeps its direction. */
  private double change(int lncrna, int family) {
    boolean changed = random.nextDouble() < (lncrna % families == family ? TRUE_TO_FAMILY : STRAY);
    return changed
        ? rounded((lncrna / families % 3 == 0 ? -1 : 1) * random.nextDouble(1, 4))
        : Double.NaN;
  }

  private Table expression() {
    Table.Builder table = Table.builder(EXPRESSION_COLUMNS);
    int organs = EXPRESSION_COLUMNS.size() - 1;
    for (int lncrna = 0; lncrna < abundance.length; lncrna++) {
      table.cell(ExampleData.lncrnaName(lncrna));
      for (int organ = 0; organ < organs; organ++) {
        table.cell(
            rounded(
                abundance[lncrna]
                    * random.nextDouble()
                    * (lncrna % families % organs == organ ? 4 : 1)));
      }
    }
    return table.build();
  }

  private Table partners() {
    Table.Builder table = Table.builder(PARTNER_COLUMNS);
    for (int lncrna = 0; lncrna < abundance.length; lncrna++) {
      for (int left = random.nextInt(1, 6); left > 0; left--) {
        table.row(ExampleData.lncrnaName(lncrna), codingName(codingGeneOf(lncrna)));
      }
    }
    return table.build();
  }

  private Table geneDiseases() {
    Table.Builder table = Table.builder(GENE_DISEASE_COLUMNS);
    for (int disease = 0; disease < diseases; disease++) {
      int first = disease / ExampleData.DISEASES_A_FAMILY * CODING_A_FAMILY;
      for (int gene : random.ints(first, first + CODING_A_FAMILY).distinct().limit(3).toArray()) {
        table.row(codingName(gene), ExampleData.diseaseName(disease));
      }
    }
    return table.build();
  }

  /** As in a real result, ids have versions, and some rows are no lncRNAs of the catalogue. */
  private Table hits() {
    Table.Builder table = Table.builder(HIT_COLUMNS);
    for (int lncrna = 0; lncrna < abundance.length; lncrna++) {
      double change = change(lncrna, 0);
      if (!Double.isNaN(change)) {
        table.row(
            ensemblId(lncrna) + "." + random.nextInt(1, 9),
            rounded(10 * abundance[lncrna]),
            change,
            random.nextInt(1, 500) / 10_000.0);
      }
    }
    return table
        .row(codingName(0), 812.5, 2.1, 0.001)
        .row("MADEUP-NOVEL", 14.2, -1.7, 0.03)
        .build();
  }

  private static double rounded(double value) {
    return Math.rint(100 * value) / 100;
  }

  private static String codingName(int gene) {
    return Words.format("MADEUPCODING%03d", gene + 1);
  }

  /** Beyond the ids that Ensembl has given out. */
  private static String ensemblId(int number) {
    return Words.format("ENSG999%08d", number + 1);
  }
}
