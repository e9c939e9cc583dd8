package org.lnclink.report;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Table;

/** Some rows of a small table, read by header. */
record Rows(List<Row> list) {
  record Row(Table table, int index) {
    String text(String header) {
      return table.text(index, table.require(header));
    }

    double number(String header) {
      return table.number(index, table.require(header));
    }

    boolean has(String header) {
      return !table.isMissing(index, table.require(header));
    }
  }

  static Rows of(Table table) {
    return new Rows(IntStream.range(0, table.size()).mapToObj(row -> new Row(table, row)).toList());
  }

  Stream<Row> stream() {
    return list.stream();
  }

  boolean isEmpty() {
    return list.isEmpty();
  }

  Rows where(Predicate<Row> test) {
    return new Rows(stream().filter(test).toList());
  }

  Rows where(String header, String value) {
    return where(row -> row.text(header).equals(value));
  }

  /** The values of a column in the order that they first appear, missing ones left out. */
  List<String> distinct(String header) {
    return stream()
        .map(row -> row.text(header))
        .filter(text -> !text.isEmpty())
        .distinct()
        .toList();
  }
}
