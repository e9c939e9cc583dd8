package org.lnclink.model.ranker.head;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.ranker.source.RankerInputs;

/**
 * One exercise: find the hidden links from the visible ones.
 *
 * @param now papers from this time on are hidden too
 * @param lncrnas with {@code diseases}, the part of the matrix that examples come from
 * @param hidden the links to find, which are all in that part that are not visible
 */
record Round(Cells visible, int now, BitSet lncrnas, BitSet diseases, Cells hidden, long seed) {
  /** A random round hides one part in so many. */
  static final int PARTS = 10;

  /** The shares of the links, latest first, that rounds back in time hide. */
  private static final double LEAST_LATEST = 0.1;

  private static final double MOST_LATEST = 0.5;

  /** About what share of the links a round hides. */
  static double meanShare(Task task) {
    return task == Task.LATER ? (LEAST_LATEST + MOST_LATEST) / 2 : 1.0 / PARTS;
  }

  private static Round of(
      Cells links, Cells visible, int now, BitSet lncrnas, BitSet diseases, long seed) {
    Cells hidden =
        links
            .without(visible)
            .remap(
                only(lncrnas, links.rows()),
                links.rows(),
                only(diseases, links.columns()),
                links.columns());
    return new Round(visible, now, lncrnas, diseases, hidden, seed);
  }

  private static int[] only(BitSet kept, int size) {
    return IntStream.range(0, size).map(node -> kept.get(node) ? node : Names.ABSENT).toArray();
  }

  /**
   * Each run of ten rounds hides every link, disease or lncRNA once, a random part at a time. A
   * name that is left without a link by chance gives no example: every name came from a link, so a
   * head would learn that such a name has a hidden one.
   */
  static List<Round> random(RankerInputs inputs, Task task, int count, SplittableRandom random) {
    Cells links = inputs.network().cells();
    int[] units =
        switch (task) {
          case NEW_DISEASE -> links.linked(Side.DISEASE);
          case NEW_LNCRNA ->
              Arrays.stream(links.linked(Side.LNCRNA))
                  .filter(inputs.lncrnas()::hasNeighbours)
                  .toArray();
          default -> IntStream.range(0, links.size()).toArray();
        };
    int run = Math.min(PARTS, units.length);
    List<Round> rounds = new ArrayList<>();
    for (int round = 0; round < count && run > 0; round++) {
      if (round % run == 0) {
        ArrayUtils.shuffle(units, new Random(random.nextLong()));
      }
      BitSet hidden = new BitSet();
      for (int u = round % run; u < units.length; u += run) {
        hidden.set(units[u]);
      }
      IntPredicate isHidden =
          switch (task) {
            case NEW_DISEASE -> link -> hidden.get(links.columnOf(link));
            case NEW_LNCRNA -> link -> hidden.get(links.rowOf(link));
            default -> hidden::get;
          };
      Cells visible = links.filter(isHidden.negate());
      rounds.add(
          of(
              links,
              visible,
              inputs.literature().end(),
              task == Task.NEW_LNCRNA ? hidden : linked(visible, Side.LNCRNA),
              task == Task.NEW_DISEASE ? hidden : linked(visible, Side.DISEASE),
              random.nextLong()));
    }
    return rounds;
  }

  /** Each round goes back to some time, and looks for later links between the names then known. */
  static List<Round> latest(RankerInputs inputs, int count, SplittableRandom random) {
    Cells links = inputs.network().cells();
    int[] first = inputs.literature().firstTimes();
    int[] sorted = Arrays.stream(first).sorted().toArray();
    List<Round> rounds = new ArrayList<>();
    for (int round = 0; round < count; round++) {
      double share = LEAST_LATEST + (MOST_LATEST - LEAST_LATEST) * (round + 0.5) / count;
      int now = sorted[(int) ((1 - share) * sorted.length)];
      Cells visible = links.filter(link -> first[link] < now);
      rounds.add(
          of(
              links,
              visible,
              now,
              linked(visible, Side.LNCRNA),
              linked(visible, Side.DISEASE),
              random.nextLong()));
    }
    return rounds;
  }

  private static BitSet linked(Cells links, Side side) {
    BitSet linked = new BitSet();
    Arrays.stream(links.linked(side)).forEach(linked::set);
    return linked;
  }
}
