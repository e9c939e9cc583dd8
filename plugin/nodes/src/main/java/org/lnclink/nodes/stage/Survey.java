package org.lnclink.nodes.stage;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Pick;
import org.lnclink.settings.Settings;

/** What a dialog learns of its node's inputs when it opens. */
public final class Survey {
  public static final Survey NOTHING = new Survey(List.of(), List::of, Map.of());

  /** A picker draws all of its entries at each key, and stalls on a whole ontology. */
  private static final int MOST_NAMES = 1000;

  private final List<Column> columns;
  private final Supplier<List<Table>> tables;
  private final Map<String, String> chosen;
  private final Map<Pick, List<String>> offered = new EnumMap<>(Pick.class);
  private @Nullable Map<String, String> recognised;
  private String fault = "";

  /**
   * @param chosen the dialog's choice for each setting that names a column
   */
  public Survey(List<Column> columns, Supplier<List<Table>> tables, Map<String, String> chosen) {
    this.columns = columns;
    this.tables = tables;
    this.chosen = chosen;
  }

  /** The columns of the first table input that a new node has. */
  public List<Column> columns() {
    return columns;
  }

  /** The top rows of each table on that input that has been computed. */
  public List<Table> tables() {
    return tables.get();
  }

  /** The default settings with the dialog's columns. */
  public <S extends Record> S settings(Class<S> stage) {
    return Settings.of(stage, chosen);
  }

  /** Says which headers a reader finds in the input table. */
  public <S extends Record> void recognise(
      Class<S> stage, BiFunction<Table, S, Map<String, String>> reader) {
    tables().forEach(table -> recognise(reader.apply(table, settings(stage))));
  }

  /** Says which header was found for each setting that names a column. */
  public void recognise(Map<String, String> headers) {
    recognised = headers;
  }

  /**
   * The header that is taken unless the user chooses one: empty text for none, and nothing if that
   * is not known.
   */
  public Optional<String> recognised(String key) {
    return Optional.ofNullable(recognised)
        .filter(known -> chosen.getOrDefault(key, "").isEmpty())
        .map(headers -> headers.getOrDefault(key, ""));
  }

  /** Offers the names that occur most often, in their alphabetical order. */
  public void offer(Pick pick, Stream<String> occurrences) {
    Map<String, Long> counts =
        occurrences
            .filter(name -> !name.isBlank())
            .collect(Collectors.groupingBy(name -> name, TreeMap::new, Collectors.counting()));
    offered.put(
        pick,
        counts.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .limit(MOST_NAMES)
            .map(Map.Entry::getKey)
            .sorted(String.CASE_INSENSITIVE_ORDER)
            .toList());
  }

  public List<String> offered(Pick pick) {
    return offered.getOrDefault(pick, List.of());
  }

  /** Lets a node add what it knows, and keeps its complaint. */
  public Survey by(Consumer<Survey> node) {
    try {
      node.accept(this);
    } catch (InputException e) {
      fault = String.valueOf(e.getMessage());
    }
    return this;
  }

  /** Why the input could not be read; else empty text. */
  public String fault() {
    return fault;
  }
}
