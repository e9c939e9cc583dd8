package org.lnclink.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;

/** Scores the pairs of a table. */
public final class Predictor {
  private static final int BLOCK = 1 << 14;

  private Predictor() {}

  /**
   * @param scores one for each row; NaN where the model knows nothing about a name
   */
  public record Result(float[] scores, Provenance provenance) {}

  /** The input's columns, then the score under a header that none of them has. */
  public static List<Column> columns(List<Column> input) {
    List<String> taken = input.stream().map(column -> Names.key(column.name())).toList();
    String header = "score";
    for (int n = 2; taken.contains(header); n++) {
      header = "score_" + n;
    }
    List<Column> columns = new ArrayList<>(input);
    columns.add(Column.number(header));
    return List.copyOf(columns);
  }

  public static Result predict(
      Model trained,
      Table pairs,
      PredictorSettings settings,
      @Nullable Ontology ontology,
      Progress progress) {
    List<String> lncrnaNames = names(pairs, Side.LNCRNA, settings.lncrnaColumn());
    List<String> diseaseNames = names(pairs, Side.DISEASE, settings.diseaseColumn());
    Query query = Query.of(trained, ontology, lncrnaNames, diseaseNames);
    Provenance.Builder provenance = Provenance.of(settings).read(trained).source(pairs.source());
    if (ontology != null) {
      provenance.read(ontology);
    }
    int[] lncrnas = find(query, Side.LNCRNA, lncrnaNames, provenance);
    int[] diseases = find(query, Side.DISEASE, diseaseNames, provenance);

    // A model is fastest on pairs that share their disease.
    int[] rows =
        IntStream.range(0, pairs.size())
            .filter(row -> lncrnas[row] != Names.ABSENT && diseases[row] != Names.ABSENT)
            .mapToLong(row -> (long) diseases[row] << 32 | row)
            .sorted()
            .mapToInt(key -> (int) key)
            .toArray();
    if (pairs.size() == 0) {
      provenance.warn("The table of pairs is empty.");
    } else if (rows.length == 0) {
      throw InputException.of(
          "%s: the model knows both names of none of the %d pairs, such as \"%s\" with \"%s\"."
              + " Check the columns, and use the names that the model was trained on.",
          pairs.name(), pairs.size(), lncrnaNames.get(0), diseaseNames.get(0));
    }
    float[] scores = new float[pairs.size()];
    Arrays.fill(scores, Float.NaN);
    Parallel.blocks(
        rows.length,
        BLOCK,
        (from, to) -> {
          progress.report((double) from / rows.length, "Scoring pairs");
          float[] block =
              query
                  .model()
                  .score(
                      Arrays.stream(rows, from, to).map(row -> lncrnas[row]).toArray(),
                      Arrays.stream(rows, from, to).map(row -> diseases[row]).toArray(),
                      progress.quiet());
          for (int k = from; k < to; k++) {
            scores[rows[k]] = block[k - from];
          }
        });
    provenance
        .fact("pairs scored", rows.length)
        .fact("pairs not scored", pairs.size() - rows.length);
    return new Result(scores, provenance.build());
  }

  /** Refuses a table in which the lncRNAs or the diseases cannot be found. */
  public static void requireColumns(Table pairs, PredictorSettings settings) {
    column(pairs, Side.LNCRNA, settings.lncrnaColumn());
    column(pairs, Side.DISEASE, settings.diseaseColumn());
  }

  /** The headers that are found, under their settings' keys. */
  public static Map<String, String> recognised(Table pairs) {
    Map<String, String> headers = new HashMap<>();
    for (Side side : Side.values()) {
      recognise(pairs, side)
          .ifPresent(
              column -> headers.put(side.column() + "Column", pairs.columns().get(column).name()));
    }
    return headers;
  }

  private static int column(Table pairs, Side side, String header) {
    return !header.isBlank()
        ? pairs.require(header)
        : recognise(pairs, side)
            .orElseThrow(
                () ->
                    InputException.of(
                        "%s: no column is headed \"%s\". Choose the %s column (predictor.%sColumn).",
                        pairs.name(), side.column(), side.noun(), side.column()));
  }

  private static List<String> names(Table pairs, Side side, String header) {
    int column = column(pairs, side, header);
    return IntStream.range(0, pairs.size()).mapToObj(row -> pairs.text(row, column)).toList();
  }

  private static OptionalInt recognise(Table pairs, Side side) {
    List<String> headers =
        side == Side.LNCRNA
            ? List.of(
                "lncrna", "lncrna name", "lncrna symbol", "ncrna symbol", "rna symbol", "name")
            : List.of("disease", "disease name", "cancer type", "cancer");
    return headers.stream()
        .mapToInt(pairs::indexOf)
        .filter(column -> column != Names.ABSENT)
        .findFirst();
  }

  private static int[] find(
      Query query, Side side, List<String> names, Provenance.Builder provenance) {
    int[] found = new int[names.size()];
    Set<String> unknown = new LinkedHashSet<>();
    int rows = 0;
    for (int row = 0; row < found.length; row++) {
      int[] matches = query.names(side).find(names.get(row));
      found[row] = matches.length == 1 ? matches[0] : Names.ABSENT;
      if (matches.length != 1) {
        unknown.add(names.get(row).isBlank() ? "(missing)" : names.get(row));
        rows++;
      }
    }
    if (rows > 0) {
      provenance.warn(
          Words.format(
              "No score for %s: the model cannot identify %s (%s).",
              Words.count(rows, "pair"),
              Words.count(unknown.size(), query.noun(side)),
              Words.some(List.copyOf(unknown))));
    }
    return found;
  }
}
