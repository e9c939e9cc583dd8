package org.lnclink.io.biology;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Profiles;
import org.lnclink.data.biology.Profiles.Condition;
import org.lnclink.data.biology.Profiles.Measure;
import org.lnclink.elements.Names;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Delimited;
import org.lnclink.io.table.Headers;
import org.lnclink.io.table.Numbers;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

/** Reads a gene × condition table: plain, GCT, or a result of DESeq2, edgeR or limma. */
public final class ProfileReader {
  private static final String FOLD_CHANGE =
      "log2FoldChange|logFC|log2FC|avg_log2FC|avg_logFC|log2 fold change";
  private static final String ADJUSTED = "padj|FDR|adj.P.Val|p_val_adj|q value";
  private static final String RAW = "pvalue|p_val";

  /** Numbers that describe a gene, and no condition. */
  private static final List<String> ANNOTATIONS =
      GeneColumns.spellings(
          GeneColumns.GENE
              + "|description|name|chr|chromosome|start|end|strand|length|width|gene length");

  private static final Pattern CHANGES = Pattern.compile("(?i).*(fold ?change|log2?_?fc|\\blfc).*");

  /** Changes have both signs; logarithms of amounts dip below zero only where little is there. */
  private static final double COMMON_SIGN = 0.1;

  /** No logarithm of an amount is greater. */
  private static final float GREATEST_LOGARITHM = 25;

  private final HeadedGrid table;
  private final ProfileSettings settings;
  private final int[] rows;
  private final int gene;

  private ProfileReader(Table source, ProfileSettings settings) {
    this.settings = settings;
    String genes = GeneColumns.GENE + "|name|id";
    table =
        HeadedGrid.of(
            Delimited.cells(source), genes + "|" + FOLD_CHANGE + "|" + settings.geneColumn());
    int[] all = Arrays.stream(table.rows()).skip(metadataRows()).toArray();
    // R and pandas write the genes first, under no header.
    boolean unnamed =
        settings.geneColumn().isEmpty() && table.header().get(0).isEmpty() && !isNumeric(0);
    gene =
        unnamed ? 0 : Math.max(0, table.column(settings.geneColumn(), isGct() ? "name|id" : genes));
    rows =
        IntStream.of(all)
            .filter(r -> !table.text(r, gene).isEmpty() && !table.text(r, gene).endsWith("_PAR_Y"))
            .toArray();
    if (rows.length == 0) {
      throw InputException.of("%s: it lists no genes.", source.name());
    }
    if (table.column(settings.geneColumn(), genes) != gene && isNumeric(gene)) {
      throw table.lacking("genes", "profiles.geneColumn");
    }
  }

  /** The header that is taken for each setting that names a column, by its key. */
  public static Map<String, String> recognised(Table source, ProfileSettings settings) {
    ProfileReader reader = new ProfileReader(source, settings);
    return reader.table.headers(Map.of("geneColumn", reader.gene));
  }

  private boolean isGct() {
    return table.top() > 0 && Numbers.isNumber(table.text(table.top() - 1, 0));
  }

  /**
   * GCT 1.3 describes its columns in some rows under the header, and counts those in the row above.
   */
  private int metadataRows() {
    return isGct() && table.grid().width() > 3
        ? (int) Math.max(0, table.grid().number(table.top() - 1, 3))
        : 0;
  }

  private boolean isNumeric(int column) {
    return CellGrid.share(table.grid().sample(column, table.top() + 1), Numbers::isNumber) > 0.5
        || table.grid().sample(column, table.top() + 1).isEmpty();
  }

  public static Profiles read(Table table, ProfileSettings settings, Progress progress) {
    return read(List.of(table), settings, progress).get(0);
  }

  /** Several tables under one set of settings, each of whose ties must fit a column of one. */
  public static List<Profiles> read(
      List<Table> tables, ProfileSettings settings, Progress progress) {
    List<Profiles> read =
        Parallel.map(
            tables.size(),
            t -> new ProfileReader(tables.get(t), settings).profiles(tables.get(t), progress));
    List<String> headers =
        read.stream().flatMap(one -> one.conditions().stream()).map(Condition::header).toList();
    for (String tie : settings.diseases()) {
      if (!tie.contains("=") || headers.stream().noneMatch(header -> isFor(tie, header))) {
        throw InputException.of(
            "profiles.diseases: \"%s\" must be COLUMN=DISEASE, with one of the profiles' columns: %s.",
            tie, Headers.preview(headers));
      }
    }
    return read;
  }

  private static boolean isFor(String tie, String header) {
    return Names.key(StringUtils.substringBefore(tie, "=")).equals(Names.key(header));
  }

  private Profiles profiles(Table source, Progress progress) {
    int change = table.column("", FOLD_CHANGE);
    boolean tested =
        change != Names.ABSENT && table.column("", ADJUSTED + "|" + RAW) != Names.ABSENT;
    int adjusted = tested ? table.column("", ADJUSTED) : Names.ABSENT;
    int[] columns =
        tested
            ? new int[] {change}
            : IntStream.range(0, table.header().size())
                .filter(
                    c ->
                        c != gene
                            && !table.header().get(c).isEmpty()
                            && !Headers.has(List.of(table.header().get(c)), ANNOTATIONS)
                            && isNumeric(c))
                .toArray();
    if (columns.length == 0) {
      throw InputException.of(
          "%s: no column holds numbers. Profiles need a row for each gene, and a column for each condition.",
          source.name());
    }
    float[][] values = new float[rows.length][columns.length];
    for (int r = 0; r < rows.length; r++) {
      progress.check();
      float p = adjusted == Names.ABSENT ? 0 : number(rows[r], adjusted);
      for (int c = 0; c < columns.length; c++) {
        values[r][c] =
            Float.isNaN(p)
                ? Float.NaN
                : p > (float) settings.significance() ? 0 : number(rows[r], columns[c]);
      }
    }
    List<Condition> conditions =
        IntStream.of(columns).mapToObj(c -> condition(table.header().get(c))).toList();
    Measure measure = measure(conditions, values);
    Provenance made =
        Provenance.of(settings)
            .source(source.source())
            .fact("genes", rows.length)
            .fact("conditions", columns.length)
            .fact("values", Settings.text(measure))
            .build();
    return new Profiles(
        settings.name().isEmpty() ? GeneColumns.title(source) : settings.name(),
        measure,
        IntStream.of(rows).mapToObj(r -> table.text(r, gene)).toList(),
        conditions,
        values,
        made);
  }

  /** An infinite fold change comes from a zero count, and is no measurement. */
  private float number(int row, int column) {
    float value = (float) table.grid().number(row, column);
    if (Float.isFinite(value)) {
      return value;
    }
    String text = table.text(row, column);
    if (!text.isEmpty()
        && !Strings.CI.equalsAny(StringUtils.stripStart(text, "+-"), "inf", "infinity")) {
      throw InputException.of("%s: \"%s\" is not a number.", table.grid().place(row, column), text);
    }
    return Float.NaN;
  }

  private Condition condition(String header) {
    List<String> tied =
        settings.diseases().stream()
            .filter(tie -> isFor(tie, header))
            .map(tie -> StringUtils.substringAfter(tie, "=").strip())
            .toList();
    return new Condition(
        header,
        tied.isEmpty()
            ? ColumnTies.of(header)
            : tied.stream().filter(name -> !name.isEmpty()).toList());
  }

  private Measure measure(List<Condition> conditions, float[][] values) {
    long negative = 0;
    long positive = 0;
    float greatest = 0;
    for (float[] row : values) {
      for (float value : row) {
        negative += value < 0 ? 1 : 0;
        positive += value > 0 ? 1 : 0;
        greatest = value > greatest ? value : greatest;
      }
    }
    boolean changes =
        switch (settings.values()) {
          case CHANGES -> true;
          case EXPRESSION -> false;
          case AUTO ->
              negative > COMMON_SIGN * positive
                  || conditions.stream().allMatch(one -> CHANGES.matcher(one.header()).matches());
        };
    return changes
        ? Measure.CHANGE
        : negative > 0 || greatest <= GREATEST_LOGARITHM
            ? Measure.LOG_EXPRESSION
            : Measure.EXPRESSION;
  }
}
