package org.lnclink.names;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Words;

/** Puts other inputs under the names that a network has for the same genes and diseases. */
public final class Respelling {
  private Respelling() {}

  /** The sequences, once for each lncRNA that they belong to. */
  public static Table sequences(Table sequences, Network main) {
    Resolver resolver = Resolver.of(main);
    NameIndex index = NameIndex.of(main, Side.LNCRNA);
    int names = sequences.require(Side.LNCRNA.column());
    int bases = sequences.require("sequence");
    int ids = sequences.indexOf("gene_id");
    Table.Builder table =
        Table.builder(sequences.columns().get(names), sequences.columns().get(bases));
    for (int r = 0; r < sequences.size(); r++) {
      String name = sequences.text(r, names);
      String symbol = resolver.match(Side.LNCRNA, name).id();
      String id = ids == Names.ABSENT ? "" : sequences.text(r, ids);
      int[] found =
          IntStream.concat(
                  Arrays.stream(index.all(name, symbol)),
                  id.isEmpty()
                      ? IntStream.empty()
                      : Arrays.stream(index.all(id, resolver.match(Side.LNCRNA, id).id())))
              .distinct()
              .toArray();
      for (String own :
          found.length == 0
              ? List.of(symbol.isEmpty() ? name : symbol)
              : Arrays.stream(found).mapToObj(main.lncrnas()::get).toList()) {
        table.row(own, sequences.text(r, bases));
      }
    }
    return table.build().readFrom(sequences.source());
  }

  /** The table with its columns lncrna and disease respelled. */
  public static Table pairs(Table table, Network main) {
    Map<Integer, Function<String, String>> spellers = new HashMap<>();
    for (Side side : Side.values()) {
      NameIndex index = NameIndex.of(main, side);
      Map<String, String> known = new HashMap<>();
      Function<String, String> speller =
          name ->
              Arrays.stream(index.find(name))
                  .mapToObj(main.names(side)::get)
                  .findFirst()
                  .orElse(name);
      spellers.put(table.indexOf(side.column()), name -> known.computeIfAbsent(name, speller));
    }
    List<Table.Column> columns = new ArrayList<>(table.columns());
    for (int c = 0; c < columns.size(); c++) {
      Table.Column column = columns.get(c);
      if (spellers.containsKey(c)) {
        columns.set(c, new Table.Column(column.name(), Table.Type.TEXT, column.properties()));
      }
    }
    Table.Builder spelled = Table.builder(columns);
    for (int r = 0; r < table.size(); r++) {
      for (int c = 0; c < columns.size(); c++) {
        if (columns.get(c).type() == Table.Type.TEXT) {
          spelled.cell(spellers.getOrDefault(c, text -> text).apply(table.text(r, c)));
        } else {
          spelled.cell(table.number(r, c));
        }
      }
    }
    return spelled.build().readFrom(table.source());
  }

  /** A user's similarity on the network's names that it covers. */
  public static Similarity similarity(Similarity given, Network main) {
    Side side = given.side();
    NameIndex wanted = NameIndex.of(main, side);
    Names offered = given.names();
    NameIndex index = NameIndex.of(Resolver.of(main), side, offered);
    List<String> names = new ArrayList<>();
    List<Integer> rows = new ArrayList<>();
    for (int i = 0; i < wanted.names().size(); i++) {
      int[] found = index.all(wanted.names().get(i), wanted.match(i).id());
      if (found.length > 0) {
        names.add(wanted.names().get(i));
        rows.add(found[0]);
      }
    }
    int unused = offered.size() - (int) rows.stream().distinct().count();
    if (names.isEmpty() || (unused == 0 && names.equals(offered.list()))) {
      return given;
    }
    Memory.requireMatrices("A similarity", 2, rows.size(), rows.size());
    float[][] values = new float[rows.size()][rows.size()];
    for (int i = 0; i < values.length; i++) {
      for (int j = 0; j < values.length; j++) {
        values[i][j] = given.values()[rows.get(i)][rows.get(j)];
      }
    }
    Provenance.Builder made =
        Provenance.of(main.vocabulary().rules()).read(given).fact("names_not_used", unused);
    if (unused > 0) {
      made.warn(
          Words.format(
              "The network lacks %d of the similarity's %d %ss.",
              unused, offered.size(), side.noun()));
    }
    return new Similarity(side, given.view(), Names.of(names), values, made.build());
  }
}
