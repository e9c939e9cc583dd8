package org.lnclink.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;

/** Counts how many of each list's first candidates the evidence confirms. */
public final class Confirmations {
  /** The name of the rows that pool every list. */
  public static final String ALL = "(all)";

  /** The first {@code k} candidates of every list together. */
  public record Pooled(int k, long candidates, long confirmed, double shareByChance) {}

  private record Count(String name, int k, long listed, long confirmed, double chance, long most) {
    Count plus(Count other) {
      return new Count(
          name,
          k,
          listed + other.listed,
          confirmed + other.confirmed,
          chance + other.chance,
          most + other.most);
    }
  }

  private final int[] depths;
  private final List<Count> counts = new ArrayList<>();

  Confirmations(int top) {
    depths =
        IntStream.of(10, 20, 50, 100, top)
            .filter(k -> k > 0 && (top == 0 || k <= top))
            .distinct()
            .sorted()
            .toArray();
  }

  /**
   * Counts one list, unless the evidence holds none of its open pairs and so cannot judge it.
   *
   * @param open the number of nodes that could have been listed
   * @param confirmable those of them that the evidence holds
   */
  void add(String name, int[] candidates, int open, BitSet confirmable) {
    int most = confirmable.cardinality();
    for (int d = 0; most > 0 && d < depths.length; d++) {
      int listed = Math.min(depths[d], candidates.length);
      long confirmed = Arrays.stream(candidates, 0, listed).filter(confirmable::get).count();
      counts.add(
          new Count(name, depths[d], listed, confirmed, (double) listed * most / open, most));
    }
  }

  Table table() {
    List<Count> rows = new ArrayList<>();
    for (int d = 0; !counts.isEmpty() && d < depths.length; d++) {
      int k = depths[d];
      rows.add(
          counts.stream()
              .filter(count -> count.k() == k)
              .reduce(new Count(ALL, k, 0, 0, 0, 0), Count::plus));
    }
    rows.addAll(counts);
    Table.Builder table = Table.builder(CandidateRanker.CONFIRMED_COLUMNS);
    for (Count row : rows) {
      table.row(
          row.name(),
          row.k(),
          row.listed(),
          row.confirmed(),
          (float) row.confirmed() / row.listed(),
          (float) (row.chance() / row.listed()),
          row.most());
    }
    return table.build();
  }

  /** The rows of a table of confirmations that pool every list. */
  public static List<Pooled> pooled(Table confirmed) {
    return Rows.of(confirmed).where("name", ALL).stream()
        .map(
            row ->
                new Pooled(
                    (int) row.number("k"),
                    (long) row.number("candidates"),
                    (long) row.number("confirmed"),
                    row.number("share_by_chance")))
        .toList();
  }
}
