package org.lnclink.split;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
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
          Table.Column.integer(Clock.YEAR.column()),
          Table.Column.integer("repeat"),
          Table.Column.text("sampling"),
          Table.Column.integer(Clock.PUBMED_ID.column()),
          Table.Column.text(Folds.TESTED));

  /** Two names and eight other cells, with room for the table to grow. */
  private static final int BYTES_PER_ROW = 128;

  private final Network network;
  private final Cells links;
  private final TwinPairs twins;
  private final SplitSettings settings;
  private final Progress progress;
  private final Provenance.Builder made;
  private final Sampler sampler;
  private final Plan plan;
  private final Table.Builder table = Table.builder(COLUMNS);
  private int repeat;
  private int fold;

  /** The folds table: a row for each link to hide (label 1) and each sampled pair (label 0). */
  public record Result(Table table, Provenance provenance) {}

  private Partitioner(Network network, SplitSettings settings, Progress progress) {
    this.network = network;
    this.settings = settings;
    this.progress = progress;
    links = network.cells();
    twins = new TwinPairs(network);
    made = Provenance.of(settings).read(network);
    sampler = new Sampler(settings, made, progress);
    plan = Plan.of(network, settings, made);
  }

  public static Result partition(Network network, SplitSettings settings, Progress progress) {
    return new Partitioner(network, settings, progress).run();
  }

  private Result run() {
    int repeats = plan.split() == Split.TIME ? 1 : settings.repeats();
    long negatives =
        Math.min((long) settings.negatives() * links.size(), (long) links.rows() * links.columns());
    Memory.require("The folds table", repeats * (links.size() + negatives) * BYTES_PER_ROW);
    SplittableRandom seeds = new SplittableRandom(settings.seed());
    // Streams of their own, so that the choice of negatives does not change which links are hidden.
    SplittableRandom refitting = new SplittableRandom(~settings.seed());
    for (repeat = 1; repeat <= repeats; repeat++) {
      progress.report((repeat - 1.0) / repeats, "Drawing folds");
      SplittableRandom dealing = seeds.split();
      SplittableRandom drawing = seeds.split();
      Side unseen = plan.split().unseen();
      List<Drawn> drawn =
          plan.split() == Split.TIME
              ? byTime(drawing)
              : unseen != null ? byNames(unseen, dealing, drawing) : byLinks(dealing, drawing);
      drawn.forEach(one -> add(one, refitting));
    }
    return new Result(
        table.build().named("the folds table"),
        made.fact("split", Settings.text(plan.split())).fact("folds", fold).build());
  }

  /** A fold as the papers would draw it. */
  private record Drawn(
      Cells training, Cells hidden, Cells sampled, Ranked ranked, @Nullable Cutoff until) {}

  /** Twins are dealt together. */
  private List<Drawn> byLinks(SplittableRandom dealing, SplittableRandom drawing) {
    boolean single = plan.split() == Split.SINGLE;
    Cells units = twins.merged(links);
    int size = units.size();
    int parts = single ? 1 : settings.folds();
    if (size < Math.max(2, parts)) {
      throw InputException.of(
          "The network has %d links, too few for %s: a fold would have no positives.",
          size, single ? "a hold-out" : parts + " folds");
    }
    int tested =
        single
            ? Math.max(1, Math.min(size - 1, (int) Math.round(settings.testShare() * size)))
            : size;
    int[] linkOrder = UnknownPairs.shuffled(IntStream.range(0, size).toArray(), dealing);
    Ranked open = Ranked.open(network);
    UnknownPairs unknown = new UnknownPairs(links, open, drawing);
    // Dealing one sample to the folds gives each pair to one fold.
    boolean dealt = settings.sampling() == Sampling.UNIFORM;
    long pool = sampler.wanted(links.size(), unknown.available());
    Cells sample = unknown.uniform(dealt ? pool : 0, progress);
    int[] sampleOrder = UnknownPairs.shuffled(IntStream.range(0, sample.size()).toArray(), drawing);
    List<Drawn> folds = new ArrayList<>();
    long before = 0;
    for (long part = 0; part < parts; part++) {
      Cells hidden =
          links.among(
              twins.spread(
                  slice(units, linkOrder, part * tested / parts, (part + 1) * tested / parts)));
      Cells training = links.without(hidden);
      long first = before * pool / links.size();
      before += hidden.size();
      long last = before * pool / links.size();
      folds.add(
          new Drawn(
              training,
              hidden,
              dealt
                  ? slice(sample, sampleOrder, first, last)
                  : sampler.draw(unknown, last - first, hidden, training),
              open,
              null));
    }
    return folds;
  }

  /**
   * Names without links are never held out: they have nothing to find. Twins are dealt together.
   */
  private List<Drawn> byNames(Side side, SplittableRandom dealing, SplittableRandom drawing) {
    int[] units = UnknownPairs.shuffled(Ranked.linkedIn(twins.merged(links)).names(side), dealing);
    int parts = settings.folds();
    if (units.length < parts) {
      throw InputException.of(
          "Only %d %ss have links, too few for %d folds: a fold would have no positives.",
          units.length, side.noun(), parts);
    }
    List<Drawn> folds = new ArrayList<>();
    for (long part = 0; part < parts; part++) {
      int[] held =
          Arrays.stream(
                  units,
                  (int) (part * units.length / parts),
                  (int) ((part + 1) * units.length / parts))
              .flatMap(unit -> Arrays.stream(twins.of(side, unit)))
              .filter(name -> links.neighbours(side)[name].length > 0)
              .sorted()
              .toArray();
      Ranked block = Ranked.open(network).with(side, held);
      Cells hidden = block.keep(links);
      folds.add(sampled(links.without(hidden), hidden, block, null, drawing));
    }
    return folds;
  }

  private List<Drawn> byTime(SplittableRandom drawing) {
    List<Drawn> folds = new ArrayList<>();
    List<Cutoff> cutoffs = plan.cutoffs();
    int untested = 0;
    for (int k = 0; k < cutoffs.size(); k++) {
      Cutoff until = cutoffs.get(k);
      Cells known = Timeline.known(network, until);
      Cells later =
          Timeline.between(network, until, k + 1 < cutoffs.size() ? cutoffs.get(k + 1) : null);
      Ranked block = Ranked.linkedIn(known);
      Drawn drawn = sampled(known, block.keep(later), block, until, drawing);
      untested += later.size() - drawn.hidden().size();
      folds.add(new Drawn(known, later, drawn.sampled(), block, until));
    }
    made.fact("until", StringUtils.join(cutoffs, ", "))
        .fact("later links with a new name", untested);
    return folds;
  }

  private Drawn sampled(
      Cells training,
      Cells hidden,
      Ranked block,
      @Nullable Cutoff until,
      SplittableRandom drawing) {
    UnknownPairs unknown = new UnknownPairs(links, block, drawing);
    return new Drawn(
        training,
        hidden,
        sampler.draw(unknown, sampler.wanted(hidden.size(), unknown.available()), hidden, training),
        block,
        until);
  }

  private static Cells slice(Cells cells, int[] order, long from, long to) {
    Cells.Builder slice = Cells.builder(cells.rows(), cells.columns());
    Arrays.stream(order, (int) from, (int) to)
        .forEach(k -> slice.add(cells.rowOf(k), cells.columnOf(k)));
    return slice.build();
  }

  private void add(Drawn drawn, SplittableRandom refitting) {
    fold++;
    Exam fair =
        new Exam(drawn.hidden(), drawn.sampled(), links.without(drawn.hidden()), drawn.ranked())
            .fair(plan.split(), drawn.training(), twins);
    Cells refitted = sampler.refit(fair, drawn.training(), refitting);
    String sampling = settings.negatives() == 0 ? "" : Settings.text(settings.sampling());
    Cells asPublished = drawn.ranked().keep(drawn.hidden()).union(drawn.sampled());
    Cells asHeldOut = fair.hidden().union(refitted);
    Cells pairs = drawn.hidden().union(asPublished).union(asHeldOut);
    for (int k = 0; k < pairs.size(); k++) {
      progress.check();
      int lncrna = pairs.rowOf(k);
      int disease = pairs.columnOf(k);
      boolean published = asPublished.contains(lncrna, disease);
      boolean heldOut = asHeldOut.contains(lncrna, disease);
      table
          .cell(network.lncrnas().get(lncrna))
          .cell(network.diseases().get(disease))
          .cell(fold)
          .cell(drawn.hidden().contains(lncrna, disease) ? 1 : 0)
          .cell(Settings.text(plan.split()))
          .cell(Cutoff.cell(drawn.until(), Clock.YEAR))
          .cell(repeat)
          .cell(sampling)
          .cell(Cutoff.cell(drawn.until(), Clock.PUBMED_ID))
          .cell(
              published == heldOut
                  ? (published ? "" : "never")
                  : Settings.text(Protocol.of(published)));
    }
  }
}
