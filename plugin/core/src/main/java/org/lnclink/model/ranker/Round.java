package org.lnclink.model.ranker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lnclink.data.Cells;
import org.lnclink.data.Network;

/**
 * One exercise: find the hidden links from the visible ones.
 *
 * @param now papers from this time on are hidden too
 * @param lncrnas with {@code diseases}, the part of the matrix that examples come from
 */
record Round(Cells visible, int now, BitSet lncrnas, BitSet diseases, long seed) {
  /** Each run of rounds hides every link, disease or lncRNA once, a random part at a time. */
  static List<Round> random(
      Inputs inputs, Task task, int count, int parts, SplittableRandom random) {
    Network network = inputs.network();
    Cells links = network.cells();
    BitSet lncrnas = open(links.rows(), network.reserved().lncrnas());
    BitSet diseases = open(links.columns(), network.reserved().diseases());
    int[] units =
        switch (task) {
          case KNOWN -> IntStream.range(0, links.size()).toArray();
          case NEW_DISEASE -> diseases.stream().toArray();
          case NEW_LNCRNA -> lncrnas.stream().filter(inputs.lncrnas()::hasNeighbours).toArray();
        };
    int run = Math.min(parts, units.length);
    List<Round> rounds = new ArrayList<>();
    for (int round = 0; round < count && run > 0; round++) {
      if (round % run == 0) {
        shuffle(units, random);
      }
      BitSet hidden = new BitSet();
      for (int u = round % run; u < units.length; u += run) {
        hidden.set(units[u]);
      }
      IntPredicate isHidden =
          switch (task) {
            case KNOWN -> hidden::get;
            case NEW_DISEASE -> link -> hidden.get(links.columnOf(link));
            case NEW_LNCRNA -> link -> hidden.get(links.rowOf(link));
          };
      rounds.add(
          new Round(
              links.filter(isHidden.negate()),
              inputs.literature().end(),
              task == Task.NEW_LNCRNA ? hidden : lncrnas,
              task == Task.NEW_DISEASE ? hidden : diseases,
              random.nextLong()));
    }
    return rounds;
  }

  /**
   * Each round goes back to an earlier time, and looks for later links between the names then
   * known.
   */
  static List<Round> latest(Inputs inputs, int count, SplittableRandom random) {
    Cells links = inputs.network().cells();
    int[] first = inputs.literature().firstTimes();
    int[] sorted = Arrays.stream(first).sorted().toArray();
    List<Round> rounds = new ArrayList<>();
    for (int round = 0; round < count; round++) {
      double lo = 0.1;
      double share = lo + (0.5 - lo) * (round + 0.5) / count;
      int now = sorted[(int) ((1 - share) * sorted.length)];
      Cells visible = links.filter(link -> first[link] < now);
      BitSet lncrnas = new BitSet();
      BitSet diseases = new BitSet();
      for (int link = 0; link < visible.size(); link++) {
        lncrnas.set(visible.rowOf(link));
        diseases.set(visible.columnOf(link));
      }
      rounds.add(new Round(visible, now, lncrnas, diseases, random.nextLong()));
    }
    return rounds;
  }

  /** The hidden links in this round's part of the matrix. */
  Cells positives(Cells links) {
    return links
        .filter(link -> lncrnas.get(links.rowOf(link)) && diseases.get(links.columnOf(link)))
        .without(visible);
  }

  private static BitSet open(int size, BitSet reserved) {
    BitSet open = new BitSet();
    open.set(0, size);
    open.andNot(reserved);
    return open;
  }

  private static void shuffle(int[] values, SplittableRandom random) {
    for (int i = values.length - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      int value = values[i];
      values[i] = values[other];
      values[other] = value;
    }
  }
}
