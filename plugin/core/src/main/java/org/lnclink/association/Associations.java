package org.lnclink.association;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lnclink.data.Gene;
import org.lnclink.data.Table;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Side;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Delimited;
import org.lnclink.io.table.Headers;
import org.lnclink.names.Match;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/**
 * What one table says about links, in one form whatever its layout was. Nothing is filtered or
 * merged yet, so that species can be told apart before spellings are.
 */
public final class Associations {
  final String name;
  final List<Association> rows = new ArrayList<>();

  /** For each row of a list of pairs, the row of the table that it was read from. */
  final List<Integer> origins = new ArrayList<>();

  final Set<Source> sources = new LinkedHashSet<>();
  final Map<String, String> facts = new LinkedHashMap<>();
  final List<String> warnings = new ArrayList<>();
  final List<String> unmetColumns = new ArrayList<>();
  final Map<String, String> columns = new HashMap<>();
  boolean unnamed;
  Vocabulary vocabulary = Vocabulary.NONE;

  /** The genes that a harmonized table lists beside its rows. */
  final Set<Gene> listedGenes = new LinkedHashSet<>();

  private final Map<Side, Set<String>> matrixNames = new EnumMap<>(Side.class);
  private final Map<Side, Map<String, Match>> matches = new EnumMap<>(Side.class);

  Associations(String name) {
    this.name = name;
  }

  /** Reads a list of pairs, a matrix, or what {@link HarmonizedTable} wrote. */
  public static Associations read(Table table, Layout layout, Progress progress) {
    if (HarmonizedTable.recognises(table)) {
      return HarmonizedTable.read(table, progress);
    }
    Associations read = new Associations(table.name());
    read.sources.add(table.source());
    CellGrid grid = new CellGrid(Delimited.cells(table));
    if (grid.width() < 2) {
      throw InputException.of(
          "%s: it has one column, and needs lncRNAs and diseases as pairs or as a matrix. It"
              + " starts: %s.",
          table.name(), Headers.preview(grid.row(0)));
    }
    PairColumns columns = new PairColumns(grid, layout);
    if (columns.isDeclared() || !AssociationMatrix.read(grid, layout, read, progress)) {
      PairList.read(grid, columns, layout, read, progress);
    }
    return read;
  }

  /** Refuses a chosen column that none of the tables has. */
  public static void requireChosenColumns(List<Associations> tables) {
    for (String column : tables.get(0).unmetColumns) {
      if (tables.stream().allMatch(table -> table.unmetColumns.contains(column))) {
        throw InputException.of("%s: there is no column \"%s\".", tables.get(0).name, column);
      }
    }
  }

  /**
   * In a list of pairs, the header or number that was taken for each of the layout's columns, by
   * its key.
   */
  public Map<String, String> columns() {
    return columns;
  }

  public List<Association> rows() {
    return rows;
  }

  /** A matrix's names in their order, with those of empty rows and columns. None for a list. */
  Set<String> matrixNames(Side side) {
    return matrixNames.computeIfAbsent(side, key -> new LinkedHashSet<>());
  }

  /** Every spelling on one side. */
  public Set<String> names(Side side) {
    Set<String> names = new LinkedHashSet<>(matrixNames(side));
    rows.forEach(row -> names.add(row.name(side)));
    names.remove("");
    return names;
  }

  /** Gives these names other spellings, which stand for themselves, and a row for each. */
  public void respell(Side side, Map<String, List<String>> spellings) {
    Function<String, Stream<String>> spell =
        name -> spellings.getOrDefault(name, List.of(name)).stream();
    List<Association> spelled =
        rows.stream()
            .flatMap(row -> spell.apply(row.name(side)).map(name -> row.named(side, name)))
            .toList();
    rows.clear();
    rows.addAll(spelled);
    matrixNames.put(side, new LinkedHashSet<>(matrixNames(side).stream().flatMap(spell).toList()));
    matches(side).keySet().removeAll(spellings.keySet());
  }

  /** What each spelling stands for. Names with one id become one node. */
  Map<String, Match> matches(Side side) {
    return matches.computeIfAbsent(side, key -> new LinkedHashMap<>());
  }
}
