package org.lnclink.io.matrix;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Paper;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.runtime.Memory;

/** Values as plain tables, in layouts that the stages of this package read back. */
public final class ToTable {
  public static final List<Column> NETWORK_COLUMNS =
      List.of(
          Column.text("lncrna"),
          Column.text("disease"),
          Column.text("disease_id"),
          Column.text("pubmed_id"),
          Column.integer("year"));

  public static final List<Column> ONTOLOGY_COLUMNS =
      List.of(
          Column.text("id"),
          Column.text("label"),
          Column.text("parent"),
          Column.text("former_ids"),
          Column.text("synonyms"),
          Column.text("cross_references"),
          Column.text("related"));

  /** What stands between the items of a list in one cell. */
  public static final String BETWEEN = "|";

  private static final List<Column> EMBEDDING_NAMES =
      List.of(Column.text("side"), Column.text("name"));
  private static final String FEATURE = "feature";

  private ToTable() {}

  /** One row for each link and paper. */
  public static Table of(Network network) {
    Table.Builder table = Table.builder(NETWORK_COLUMNS);
    Cells cells = network.cells();
    for (int link = 0; link < cells.size(); link++) {
      int disease = cells.columnOf(link);
      List<Paper> papers = network.papers(link);
      for (Paper paper : papers.isEmpty() ? List.of(new Paper("", Paper.NO_YEAR)) : papers) {
        table.row(
            network.lncrnas().get(cells.rowOf(link)),
            network.diseases().get(disease),
            network.termIds().get(disease),
            paper.pubmedId(),
            paper.hasYear() ? paper.year() : null);
      }
    }
    return table.build();
  }

  /** One row for each term and parent. A root's parent is empty. */
  public static Table of(Ontology ontology) {
    Table.Builder table = Table.builder(ONTOLOGY_COLUMNS);
    for (int t = 0; t < ontology.size(); t++) {
      Ontology.Term term = ontology.term(t);
      for (int p = 0; p < Math.max(1, term.parents().length); p++) {
        table.row(
            term.id(),
            term.label(),
            term.parents().length == 0 ? "" : ontology.term(term.parents()[p]).id(),
            String.join(BETWEEN, term.formerIds()),
            String.join(BETWEEN, term.synonyms()),
            String.join(BETWEEN, term.crossReferences()),
            String.join(BETWEEN, term.related()));
      }
    }
    return table.build();
  }

  /** The labelled square matrix. */
  public static Table of(Similarity similarity) {
    Names names = similarity.names();
    Table.Builder table = matrix(similarity.side(), names, names, Table.Type.NUMBER);
    for (int i = 0; i < names.size(); i++) {
      table.cell(names.get(i));
      for (float value : similarity.values()[i]) {
        table.cell(value);
      }
    }
    return table.build();
  }

  /** One row for each name: its side, the name, and its features. */
  public static Table of(Embedding embedding) {
    return of(List.of(embedding));
  }

  /**
   * Embeddings of the same names side by side. Where there are several, their kinds head their
   * columns.
   */
  public static Table of(List<Embedding> embeddings) {
    List<Column> columns = new ArrayList<>(EMBEDDING_NAMES);
    for (Embedding embedding : embeddings) {
      String stem =
          embeddings.size() == 1
              ? FEATURE
              : embedding.kind().toLowerCase(Locale.ROOT).replaceAll("\\W+", "_");
      features(stem, width(embedding)).forEach(columns::add);
    }
    Map<Side, Vectors> sides = embeddings.get(0).sides();
    Memory.requireMatrices(
        "A table",
        3,
        sides.values().stream().mapToInt(vectors -> vectors.names().size()).sum(),
        columns.size());
    Table.Builder table = Table.builder(columns);
    sides.forEach(
        (side, first) -> {
          List<float[][]> parts =
              embeddings.stream()
                  .map(embedding -> embedding.vectors(side).on(first.names()))
                  .toList();
          for (int i = 0; i < first.names().size(); i++) {
            table.cell(side.column()).cell(first.names().get(i));
            for (int p = 0; p < parts.size(); p++) {
              float[] row = parts.get(p)[i];
              IntStream.range(0, width(embeddings.get(p)))
                  .forEach(k -> table.cell(k < row.length ? row[k] : Double.NaN));
            }
          }
        });
    return table.build();
  }

  /** The columns of one embedding whose wider side has this width. */
  public static List<Column> embeddingColumns(int width) {
    return Stream.concat(EMBEDDING_NAMES.stream(), features(FEATURE, width)).toList();
  }

  private static Stream<Column> features(String stem, int width) {
    return IntStream.rangeClosed(1, width).mapToObj(k -> Column.number(stem + "_" + k));
  }

  private static int width(Embedding embedding) {
    return embedding.sides().values().stream().mapToInt(Vectors::width).max().orElse(0);
  }

  static Table.Builder matrix(Side side, Names rows, Names names, Table.Type type) {
    // A table's columns grow by half at a time, and hold doubles.
    Memory.requireMatrices("A table", 3, rows.size(), names.size());
    return Table.builder(matrixColumns(side, names, type));
  }

  public static List<Column> matrixColumns(Side side, Names names, Table.Type type) {
    // KNIME refuses two columns of one name, and the Disease Ontology's root is called "disease".
    String corner = side.column() + (names.indexOf(side.column()) == Names.ABSENT ? "" : "_name");
    List<Column> columns = new ArrayList<>(List.of(Column.text(corner)));
    names.list().forEach(name -> columns.add(new Column(name, type, Map.of())));
    return columns;
  }
}
