package org.lnclink.report.page;

import com.google.gson.Gson;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.io.table.Tsv;
import org.lnclink.names.Match;
import org.lnclink.names.Resolver;
import org.lnclink.runtime.Words;

/**
 * What candidates.js reads. Each distinct text of its tables is stated once, and referred to by its
 * number.
 */
final class PageData {
  private final Map<String, Object> data = new LinkedHashMap<>();
  private final Map<String, Integer> texts = new LinkedHashMap<>();
  private final Map<Side, Set<String>> names = new EnumMap<>(Side.class);

  PageData put(String key, Object value) {
    data.put(key, value);
    return this;
  }

  /** Adds some rows of a table of pairs. */
  PageData table(String key, Table table, IntStream rows) {
    List<Table.Column> columns = table.columns();
    List<Boolean> isText =
        columns.stream().map(column -> column.type() == Table.Type.TEXT).toList();
    List<List<@Nullable Number>> cells = new ArrayList<>();
    rows.forEachOrdered(
        row -> {
          List<@Nullable Number> line = new ArrayList<>();
          for (int c = 0; c < columns.size(); c++) {
            String text = table.text(row, c);
            if (isText.get(c)) {
              line.add(texts.computeIfAbsent(text, unused -> texts.size()));
            } else {
              line.add(text.isEmpty() ? null : new BigDecimal(text));
            }
          }
          cells.add(line);
          for (Side side : Side.values()) {
            names
                .computeIfAbsent(side, unused -> new LinkedHashSet<>())
                .add(table.text(row, table.require(side.column())));
          }
        });
    return put(
        key,
        new TreeMap<>(
            Map.of(
                "columns",
                columns.stream().map(Table.Column::name).toList(),
                "isText",
                isText,
                "rows",
                cells)));
  }

  /** Gson escapes whatever could end the script element that holds it. */
  String json(Resolver resolver) {
    Map<Integer, String> fields = new LinkedHashMap<>();
    texts.forEach(
        (text, number) -> {
          String field = Tsv.field(text);
          if (!field.equals(text)) {
            fields.put(number, field);
          }
        });
    Map<String, Object> known = new LinkedHashMap<>();
    for (Side side : Side.values()) {
      known.put(
          side.column(),
          names.getOrDefault(side, Set.of()).stream()
              .map(name -> allNames(resolver, side, name))
              .toList());
    }
    put("texts", texts.keySet()).put("fields", fields).put("names", known);
    return new Gson().toJson(data);
  }

  /** The name, what to show for it, and whatever else a reader may search for. */
  private static List<String> allNames(Resolver resolver, Side side, String name) {
    Match match = resolver.match(side, name);
    String title =
        side == Side.DISEASE && Words.isId(name) && !match.label().isEmpty() ? match.label() : name;
    Set<String> others = new LinkedHashSet<>(resolver.synonyms(side, name));
    others.add(match.id());
    others.add(side == Side.LNCRNA ? resolver.geneId(name) : "");
    others.removeAll(List.of("", name, title));
    return Stream.concat(Stream.of(name, title), others.stream()).toList();
  }
}
