package org.lnclink.io.matrix;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lnclink.data.Embedding;
import org.lnclink.data.Table;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Delimited;
import org.lnclink.io.table.Headers;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/** Takes in a user's features: a column of names, and columns of numbers. */
public final class TableToEmbedding {
  private TableToEmbedding() {}

  public static Embedding convert(Table table, EmbeddingTableSettings settings, Progress progress) {
    LabelledMatrix matrix = new LabelledMatrix(new CellGrid(Delimited.cells(table)));
    List<Integer> texts = new ArrayList<>(matrix.textColumns());
    int sideColumn =
        texts.stream()
            .filter(c -> Headers.key(matrix.headerOf(c)).equals("side"))
            .findFirst()
            .orElse(Names.ABSENT);
    texts.remove(Integer.valueOf(sideColumn));
    if (texts.isEmpty() || matrix.width() == 0 || matrix.height() == 0) {
      throw InputException.of(
          "%s: an embedding needs a column of names and columns of numbers.", table.name());
    }
    Map<Side, List<Integer>> rows = new EnumMap<>(Side.class);
    for (int r = 0; r < matrix.height(); r++) {
      Side side = sideColumn == Names.ABSENT ? settings.side() : side(matrix, r, sideColumn);
      rows.computeIfAbsent(side, key -> new ArrayList<>()).add(r);
    }
    Map<Side, Vectors> sides = new EnumMap<>(Side.class);
    rows.forEach((side, own) -> sides.put(side, vectors(matrix, own, texts.get(0), progress)));
    Provenance.Builder made =
        Provenance.of(settings).source(table.source()).unchecked("the vectors in " + table.name());
    for (int column : texts.subList(1, texts.size())) {
      made.warn("The column \"" + matrix.headerOf(column) + "\" holds text and is left out.");
    }
    return new Embedding(settings.kind(), sides, made.build());
  }

  private static Side side(LabelledMatrix matrix, int row, int column) {
    for (Side side : Side.values()) {
      if (side.column().equalsIgnoreCase(matrix.label(row, column))) {
        return side;
      }
    }
    throw matrix.fault(row, 0, "is in a row whose side is neither lncrna nor disease");
  }

  private static Vectors vectors(
      LabelledMatrix matrix, List<Integer> rows, int nameColumn, Progress progress) {
    // Where two sides share the table, the narrower leaves its last columns empty.
    int width = 1;
    for (int row : rows) {
      for (int c = width; c < matrix.width(); c++) {
        width = matrix.text(row, c).isEmpty() ? width : c + 1;
      }
    }
    Map<String, float[]> vectors = new TreeMap<>(Names.ORDER);
    for (int row : rows) {
      progress.check();
      float[] vector = new float[width];
      for (int c = 0; c < width; c++) {
        vector[c] = matrix.requireNumber(row, c);
      }
      String name = matrix.label(row, nameColumn);
      if (name.isEmpty()) {
        throw matrix.fault(row, 0, "is in a row without a name");
      } else if (vectors.put(name, vector) != null) {
        throw matrix.fault(row, 0, "is in a second row for \"" + name + "\"");
      }
    }
    return new Vectors(Names.of(vectors.keySet()), vectors.values().toArray(float[][]::new));
  }
}
