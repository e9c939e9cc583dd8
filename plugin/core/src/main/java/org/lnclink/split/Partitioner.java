package org.lnclink.split;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

/** Divides a Network's links into folds, and draws the unknown pairs that stand against them. */
public final class Partitioner {
  public static final List<Table.Column> COLUMNS =
      List.of(
          Table.Column.text(Side.LNCRNA.column()),
          Table.Column.text(Side.DISEASE.column()),
          Table.Column.integer(Folds.FOLD),
          Table.Column.integer("label"),
          Table.Column.text("split"),
          Table.Column.integer("until"),
          Table.Column.integer("repeat"),
          Table.Column.text("sampling"));

  /** Below this many later links, the figures of a time split would be noise. */
  private static final int FEWEST_LATER_LINKS = 10;

  /** Two names and six other cells, with room for the table to grow. */
  private static final int BYTES_PER_ROW = 96;

  private final Network network;
  private final Cells links;
  private final SplitSettings settings;
  private final Progress progress;
  private final Provenance.Builder made;
  private final Table.Builder table = Table.builder(COLUMNS);

  /** The pairs that may not be negatives. */
  private final Cells taken;

  private int until = Paper.NO_YEAR;
  private int repeat;
  private int fold;

  /** The folds table: a row for each hidden link (label 1) and each sampled pair (label 0). */
  public record Result(Table table, Provenance provenance) {}

  private Partitioner(Network network, SplitSettings settings, Progress progress) {
    this.network = network;
    this.settings = settings;
    this.progress = progress;
    links = network.cells();
    made = Provenance.of(settings).read(network);
    taken = UnknownPairs.union(links, network.reserved().cells());
  }

  public static Result partition(Network network, SplitSettings settings, Progress progress) {
    return new Partitioner(network, settings, progress).run();
  }

  private Result run() {
    boolean timed = settings.split() == Split.TIME;
    int repeats = timed ? 1 : settings.repeats();
    long negatives =
        Math.min((long) settings.negatives() * links.size(), (long) links.rows() * links.columns());
    Memory.require("The folds table", repeats * (links.size() + negatives) * BYTES_PER_ROW);
    if (timed && settings.repeats() > 1) {
      made.warn("A time split is the same every time, so it is not repeated.");
    } else if (!timed && settings.until() != Paper.NO_YEAR) {
      made.warn("The last year of training is not used, because the split is not by time.");
    }
    SplittableRandom seeds = new SplittableRandom(settings.seed());
    for (repeat = 1; repeat <= repeats; repeat++) {
      progress.report((repeat - 1.0) / repeats, "Drawing folds");
      // Two streams, so that the choice of negatives does not change which links are hidden.
      SplittableRandom dealing = seeds.split();
      SplittableRandom drawing = seeds.split();
      Side unseen = settings.split().unseen();
      if (timed) {
        byTime(drawing);
      } else if (unseen != null) {
        byNames(unseen, dealing, drawing);
      } else {
        byLinks(dealing, drawing);
      }
    }
    return new Result(table.build().named("the folds table"), made.fact("folds", fold).build());
  }

  private void byLinks(SplittableRandom dealing, SplittableRandom drawing) {
    boolean single = settings.split() == Split.SINGLE;
    int size = links.size();
    int parts = single ? 1 : settings.folds();
    if (size < Math.max(2, parts)) {
      throw InputException.of(
          "The network has %d links, too few for %s: a fold would have no positives.",
          size, single ? "a hold-out" : parts + " folds");
    }
    int tested = single ? (int) Math.round(settings.testShare() * size) : size;
    tested = single ? Math.max(1, Math.min(size - 1, tested)) : tested;
    int[] linkOrder = UnknownPairs.shuffled(IntStream.range(0, size).toArray(), dealing);
    UnknownPairs unknown = unknown(open(Side.LNCRNA), open(Side.DISEASE), drawing);
    // Dealing one sample to the folds gives each pair to one fold, and leaves the rest to learners.
    boolean dealt = settings.sampling() == Sampling.UNIFORM;
    long pool = wanted(size, unknown);
    Cells sample = unknown.uniform(dealt ? pool : 0, progress);
    int[] sampleOrder = UnknownPairs.shuffled(IntStream.range(0, sample.size()).toArray(), drawing);
    for (long part = 0; part < parts; part++) {
      long from = part * tested / parts;
      long to = (part + 1) * tested / parts;
      Cells hidden = slice(links, linkOrder, from, to);
      long first = from * pool / size;
      long last = to * pool / size;
      add(
          hidden,
          dealt
              ? slice(sample, sampleOrder, first, last)
              : matched(unknown, last - first, hidden, links.without(hidden)));
    }
  }

  /** Names without links are never held out: they have nothing to find. */
  private void byNames(Side side, SplittableRandom dealing, SplittableRandom drawing) {
    int[] names = UnknownPairs.shuffled(linked(links, side), dealing);
    int parts = settings.folds();
    if (names.length < parts) {
      throw InputException.of(
          "Only %d %ss have links, too few for %d folds: a fold would have no positives.",
          names.length, side.noun(), parts);
    }
    for (long part = 0; part < parts; part++) {
      int[] held =
          Arrays.copyOfRange(
              names,
              (int) (part * names.length / parts),
              (int) ((part + 1) * names.length / parts));
      Arrays.sort(held);
      boolean rows = side == Side.LNCRNA;
      Cells hidden =
          links.filter(
              k -> Arrays.binarySearch(held, rows ? links.rowOf(k) : links.columnOf(k)) >= 0);
      UnknownPairs unknown =
          unknown(rows ? held : open(Side.LNCRNA), rows ? open(Side.DISEASE) : held, drawing);
      add(hidden, draw(unknown, hidden, links.without(hidden)));
    }
  }

  private void byTime(SplittableRandom drawing) {
    int[] years =
        IntStream.range(0, links.size())
            .map(link -> Timeline.firstYear(network, link))
            .filter(year -> year != Paper.NO_YEAR)
            .sorted()
            .toArray();
    if (years.length == 0) {
      throw new InputException(
          "A time split needs the year of each link, and the associations have none. Use a list of"
              + " pairs with a year column.");
    }
    until = settings.until() != Paper.NO_YEAR ? settings.until() : chooseYear(years);
    String span =
        "the links were first reported from " + years[0] + " to " + years[years.length - 1];
    Cells known = Timeline.known(network, until);
    if (known.size() == 0) {
      throw InputException.of(
          "A time split until %d leaves no link to train on: %s. Choose a later year.",
          until, span);
    }
    Cells later = Timeline.later(network, until);
    Cells hidden =
        later.filter(
            k ->
                known.inRow(later.rowOf(k)).length > 0
                    && known.inColumn(later.columnOf(k)).length > 0);
    if (hidden.size() < FEWEST_LATER_LINKS) {
      throw InputException.of(
          "A time split until %d has too few later links to test: %d between names known by then,"
              + " of %d in all, and it needs %d. Choose an earlier year; %s.",
          until, hidden.size(), later.size(), FEWEST_LATER_LINKS, span);
    }
    int undated = links.size() - known.size() - later.size();
    if (undated > 0) {
      made.warn(
          undated + " links have a paper without a year, and are neither trained on nor tested.");
    }
    made.fact("until", until)
        .fact("later links between known names", hidden.size())
        .fact("later links with a new name, not tested", later.size() - hidden.size());
    UnknownPairs unknown =
        unknown(linked(known, Side.LNCRNA), linked(known, Side.DISEASE), drawing);
    add(hidden, draw(unknown, hidden, known));
  }

  /** The latest year after which at least the share to test was first reported. */
  private int chooseYear(int[] sortedYears) {
    int firstLater = sortedYears[(int) ((1 - settings.testShare()) * sortedYears.length)];
    int year = Math.max(sortedYears[0], firstLater - 1);
    made.warn("No year was given, so the time split trains until " + year + ".");
    return year;
  }

  private Cells draw(UnknownPairs unknown, Cells hidden, Cells training) {
    long count = wanted(hidden.size(), unknown);
    return settings.sampling() == Sampling.UNIFORM
        ? unknown.uniform(count, progress)
        : matched(unknown, count, hidden, training);
  }

  private Cells matched(UnknownPairs unknown, long count, Cells hidden, Cells training) {
    int[][] targets = new int[hidden.size()][];
    Arrays.setAll(
        targets,
        k ->
            new int[] {
              training.inRow(hidden.rowOf(k)).length, training.inColumn(hidden.columnOf(k)).length
            });
    return unknown.matched(count, training, targets, progress);
  }

  private long wanted(int positives, UnknownPairs unknown) {
    long wanted = (long) settings.negatives() * positives;
    long available = unknown.available();
    if (wanted > available) {
      made.warn(
          "There are too few unknown pairs for "
              + settings.negatives()
              + " to each link, so all that there are were taken.");
    }
    return Math.min(wanted, available);
  }

  private UnknownPairs unknown(int[] lncrnas, int[] diseases, SplittableRandom drawing) {
    return new UnknownPairs(taken, lncrnas, diseases, drawing);
  }

  private int[] open(Side side) {
    return UnknownPairs.open(network, side);
  }

  private static int[] linked(Cells cells, Side side) {
    int[][] neighbours = cells.neighbours(side);
    return IntStream.range(0, neighbours.length).filter(n -> neighbours[n].length > 0).toArray();
  }

  private static Cells slice(Cells cells, int[] order, long from, long to) {
    Cells.Builder slice = Cells.builder(cells.rows(), cells.columns());
    Arrays.stream(order, (int) from, (int) to)
        .forEach(k -> slice.add(cells.rowOf(k), cells.columnOf(k)));
    return slice.build();
  }

  private void add(Cells hidden, Cells sampled) {
    fold++;
    String split = Settings.text(settings.split());
    String sampling = settings.negatives() == 0 ? "" : Settings.text(settings.sampling());
    Cells pairs = UnknownPairs.union(hidden, sampled);
    for (int k = 0; k < pairs.size(); k++) {
      progress.check();
      table
          .cell(network.lncrnas().get(pairs.rowOf(k)))
          .cell(network.diseases().get(pairs.columnOf(k)))
          .cell(fold)
          .cell(hidden.contains(pairs.rowOf(k), pairs.columnOf(k)) ? 1 : 0)
          .cell(split)
          .cell(until == Paper.NO_YEAR ? Double.NaN : until)
          .cell(repeat)
          .cell(sampling);
    }
  }
}
