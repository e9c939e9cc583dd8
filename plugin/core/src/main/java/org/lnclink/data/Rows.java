package org.lnclink.data;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some rows of a small table, read by header. */
public record Rows(List<Row> list) {
  public record Row(Table table, int index) {
    public String text(String header) {
      return table.text(index, table.require(header));
    }

    public double number(String header) {
      return table.number(index, table.require(header));
    }

    public boolean has(String header) {
      return !table.isMissing(index, table.require(header));
    }
  }

  public static Rows of(Table table) {
    return new Rows(IntStream.range(0, table.size()).mapToObj(row -> new Row(table, row)).toList());
  }

  public Stream<Row> stream() {
    return list.stream();
  }

  public boolean isEmpty() {
    return list.isEmpty();
  }

  public Rows where(Predicate<Row> test) {
    return new Rows(stream().filter(test).toList());
  }

  public Rows where(String header, String value) {
    return where(row -> row.text(header).equals(value));
  }

  /** The values of a column in the order that they first appear, missing ones left out. */
  public List<String> distinct(String header) {
    return stream()
        .map(row -> row.text(header))
        .filter(text -> !text.isEmpty())
        .distinct()
        .toList();
  }

  /** The mean of the cells of a column that are not missing; 0 where all are. */
  public double mean(String header) {
    return where(row -> row.has(header)).stream()
        .mapToDouble(row -> row.number(header))
        .average()
        .orElse(0);
  }
}
