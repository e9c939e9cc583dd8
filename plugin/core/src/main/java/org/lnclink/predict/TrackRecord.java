package org.lnclink.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.RnaType;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;
import org.lnclink.split.Clock;
import org.lnclink.split.Cutoff;
import org.lnclink.split.Timeline;

/** How often short lists came true when the model made them from the links of an earlier date. */
final class TrackRecord {
  /** First the owner's own list, and then those of all owners that were checked, together. */
  static final List<Column> COLUMNS =
      List.of(
          Column.text("earlier_until"),
          Column.integer("earlier_listed"),
          Column.integer("earlier_came_true"),
          Column.number("earlier_by_chance"),
          Column.integer("pooled_lists"),
          Column.integer("pooled_listed"),
          Column.integer("pooled_came_true"),
          Column.number("pooled_by_chance"),
          Column.number("pooled_by_degree"));

  /** Checking every owner would make one list cost as much as all. */
  private static final int MOST_POOLED = 200;

  static final TrackRecord NONE = new TrackRecord("");

  /** An owner with fewer links then is seldom studied again, so its list could hardly come true. */
  static final int FEWEST_LINKS = 5;

  /** The cut-off leaves about a quarter of the links, or more, to come true. */
  private static final double MOST_KNOWN = 0.75;

  private static final int CUTOFFS_TRIED = 5;

  /**
   * @param byChance how many would have come true if drawn at random
   * @param byDegree the same, if each were drawn from those that had as many links
   */
  private record Tally(int lists, int listed, int cameTrue, double byChance, double byDegree) {
    Tally plus(Tally other) {
      return new Tally(
          lists + other.lists,
          listed + other.listed,
          cameTrue + other.cameTrue,
          byChance + other.byChance,
          byDegree + other.byDegree);
    }
  }

  private record Outcome(String owner, ListKind kind, Tally tally) {}

  private final String until;
  private final Map<ListKind, Tally> pooled = new EnumMap<>(ListKind.class);
  private final Map<List<Object>, Tally> own = new HashMap<>();

  private TrackRecord(String until) {
    this.until = until;
  }

  /** Trains the model once more. The result does not depend on which owners were asked for. */
  static TrackRecord of(
      Model model,
      Set<String> asked,
      @Nullable Ontology ontology,
      CandidateSettings settings,
      Provenance.Builder provenance,
      Progress progress) {
    Network now = model.network();
    List<Cutoff> cutoffs = Clock.isDated(now) ? Timeline.cutoffs(now, CUTOFFS_TRIED) : List.of();
    if (cutoffs.isEmpty()) {
      provenance.fact(CandidateRanker.NOT_CHECKED, "the links have too few years or PubMed ids");
      return NONE;
    }
    Cutoff until =
        cutoffs.stream()
            .filter(cutoff -> Timeline.known(now, cutoff).size() <= MOST_KNOWN * now.cells().size())
            .reduce(cutoffs.get(0), (earlier, later) -> later);
    Optional<Model> earlier =
        model.refit(
            Timeline.asOf(now, until, Provenance.of("Earlier links").build()),
            progress.part(0, 0.7));
    if (earlier.isEmpty()) {
      provenance.fact(
          CandidateRanker.NOT_CHECKED, "the " + model.name() + " model cannot train itself again");
      return NONE;
    }
    TrackRecord record = new TrackRecord(until.toString());
    record.check(
        Query.of(earlier.get().wholeGenome(), ontology, List.of(), List.of()),
        asked,
        now,
        until,
        settings,
        progress.part(0.7, 1));
    if (record.pooled.isEmpty()) {
      provenance.fact(
          CandidateRanker.NOT_CHECKED,
          Words.format(
              "no %s had %d links by %s", RnaType.noun(now, settings.per()), FEWEST_LINKS, until));
    }
    return record;
  }

  private void check(
      Query then,
      Set<String> asked,
      Network now,
      Cutoff until,
      CandidateSettings settings,
      Progress progress) {
    Side per = settings.per();
    Cells links = then.network().cells();
    int[] eligible =
        IntStream.range(0, links.neighbours(per).length)
            .filter(node -> links.neighbours(per)[node].length >= FEWEST_LINKS)
            .toArray();
    Names names = then.network().names(per);
    int size = Math.min(MOST_POOLED, eligible.length);
    Set<String> sample =
        IntStream.range(0, size)
            .mapToObj(k -> names.get(eligible[k * eligible.length / size]))
            .collect(Collectors.toSet());
    int[] owners =
        Arrays.stream(eligible)
            .filter(node -> sample.contains(names.get(node)) || asked.contains(names.get(node)))
            .toArray();
    BitSet all = new BitSet();
    all.set(0, links.neighbours(per.other()).length);
    Items items = new Items(per, owners, all);
    Provenance.Builder unused = Provenance.of(settings);
    OpenPairs open =
        new OpenPairs(
            items,
            links,
            new Evidence(then, List.of(), unused),
            new KnownLinks(then, List.of()),
            settings);
    Cells later = Timeline.later(now, until);
    int[][] reported = placed(now, later, then).neighbours(per);
    int[][] undated = placed(now, now.cells().without(later), then).neighbours(per);
    ScoredLists lists =
        new ScoredLists(then.model(), then.network(), per, unused, progress.quiet());
    ListPools pools = new ListPools(then, per, lists.usual());
    int[] alphabetical = RankedList.alphabetical(then.network().names(per.other()));
    int[] degrees =
        Arrays.stream(links.neighbours(per.other())).mapToInt(own -> own.length).toArray();
    lists.forEach(
        owners,
        (owner, scores) -> {
          BitSet candidates = open.of(owner);
          Arrays.stream(undated[owner]).forEach(candidates::clear);
          List<Outcome> outcomes = new ArrayList<>();
          for (ListKind kind : ListKind.values()) {
            int[] listed =
                RankedList.best(
                    pools.of(kind, candidates, scores.total()),
                    settings.shortlist(),
                    scores.total(),
                    alphabetical);
            if (listed.length > 0) {
              outcomes.add(
                  new Outcome(
                      then.network().names(per).get(owner),
                      kind,
                      tally(listed, pools.field(kind, candidates), reported[owner], degrees)));
            }
          }
          return outcomes;
        },
        outcomes -> outcomes.forEach(outcome -> add(outcome, sample.contains(outcome.owner()))),
        progress);
  }

  /**
   * Some of today's links on the earlier model's names, which for a first link are a catalogue's.
   */
  private static Cells placed(Network now, Cells some, Query then) {
    Cells.Builder placed =
        Cells.builder(then.network().lncrnas().size(), then.network().diseases().size());
    int[] diseases = now.diseases().positionsIn(then.network().diseases());
    for (int k = 0; k < some.size(); k++) {
      int disease = diseases[some.columnOf(k)];
      if (disease != Names.ABSENT) {
        Arrays.stream(then.names(Side.LNCRNA).find(now.lncrnas().get(some.rowOf(k))))
            .forEach(lncrna -> placed.add(lncrna, disease));
      }
    }
    return placed.build();
  }

  private static Tally tally(int[] listed, BitSet field, int[] reported, int[] degrees) {
    int[] found = Arrays.stream(reported).filter(field::get).toArray();
    int[] ofDegree = new int[Arrays.stream(listed).map(node -> degrees[node]).max().orElse(0) + 2];
    for (int node = field.nextSetBit(0); node >= 0; node = field.nextSetBit(node + 1)) {
      ofDegree[Math.min(degrees[node], ofDegree.length - 1)]++;
    }
    double byDegree = 0;
    for (int node : listed) {
      byDegree +=
          (double) Arrays.stream(found).filter(other -> degrees[other] == degrees[node]).count()
              / ofDegree[degrees[node]];
    }
    int cameTrue =
        (int) Arrays.stream(listed).filter(node -> Arrays.binarySearch(found, node) >= 0).count();
    return new Tally(
        1,
        listed.length,
        cameTrue,
        (double) listed.length * found.length / field.cardinality(),
        byDegree);
  }

  private void add(Outcome outcome, boolean inPool) {
    own.put(List.of(outcome.kind(), outcome.owner()), outcome.tally());
    if (inPool) {
      pooled.merge(outcome.kind(), outcome.tally(), Tally::plus);
    }
  }

  /** Adds the cells of {@link #COLUMNS}, which are missing where no such list was checked. */
  void write(ListKind kind, String owner, Table.Builder table) {
    Tally one = own.get(List.of(kind, owner));
    Tally all = pooled.get(kind);
    table.cell(all == null ? "" : until);
    (one == null
            ? DoubleStream.generate(() -> Double.NaN).limit(3)
            : DoubleStream.of(one.listed(), one.cameTrue(), (float) one.byChance()))
        .forEach(table::cell);
    (all == null
            ? DoubleStream.generate(() -> Double.NaN).limit(5)
            : DoubleStream.of(
                all.lists(),
                all.listed(),
                all.cameTrue(),
                (float) all.byChance(),
                (float) all.byDegree()))
        .forEach(table::cell);
  }
}
