package org.lnclink.model.ranker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.Features;
import org.lnclink.model.ranker.head.Head;
import org.lnclink.model.ranker.head.Heads;
import org.lnclink.model.ranker.head.Prior;
import org.lnclink.model.ranker.head.Task;
import org.lnclink.model.ranker.source.RankerInputs;
import org.lnclink.model.ranker.source.lncrnas.Lncrnas;
import org.lnclink.runtime.Progress;

/** Sends each pair to its heads, with features from all the links. */
final class HeadScorer {
  /** How many pairs' features are held at once: few enough to stay in the processor's cache. */
  private static final int BLOCK = 512;

  private final RankerInputs inputs;
  private final Heads heads;
  private final Routing routing;

  /** For each lncRNA, the first with the same features, which is scored in its place. */
  private final int[] twins;

  /** Not stored, since it follows from the inputs and is far larger. */
  private @Nullable Tables tables;

  /**
   * @param order the lncRNAs by their number of links, so that a block's pairs are alike and take
   *     the same branches of the trees
   */
  private record Tables(Features features, Map<Task, Prior> priors, int[] order) {}

  HeadScorer(Heads heads, Routing routing) {
    inputs = routing.inputs();
    this.heads = heads;
    this.routing = routing;
    twins = twins(inputs);
  }

  /** Most lncRNAs of a database have one link, often from one paper that lists thousands. */
  private static int[] twins(RankerInputs inputs) {
    Cells links = inputs.network().cells();
    boolean papers = inputs.literature().isInformative();
    Map<List<Integer>, Integer> first = new HashMap<>();
    int[] twins = IntStream.range(0, inputs.lncrnas().names().size()).toArray();
    for (int i = 0; i < links.rows(); i++) {
      List<Integer> profile = new ArrayList<>();
      for (int j : links.inRow(i)) {
        profile.add(-1 - j);
        if (papers) {
          Arrays.stream(inputs.literature().papers(links.indexOf(i, j))).forEach(profile::add);
        }
      }
      if (!inputs.lncrnas().hasNeighbours(i)) {
        twins[i] = Objects.requireNonNullElse(first.putIfAbsent(profile, i), i);
      }
    }
    return twins;
  }

  RankerInputs inputs() {
    return inputs;
  }

  Heads heads() {
    return heads;
  }

  HeadScorer completed(Progress progress) {
    return new HeadScorer(heads.trained(task -> true, progress), routing);
  }

  Features features(Progress progress) {
    return tables(progress).features();
  }

  private synchronized Tables tables(Progress progress) {
    if (tables == null) {
      Features all = inputs.features(inputs.network().cells(), inputs.literature().end(), progress);
      Map<Task, Prior> priors = new EnumMap<>(Task.class);
      Arrays.stream(Task.values()).forEach(task -> priors.put(task, Prior.of(task, all)));
      int[] order =
          IntStream.range(0, twins.length)
              .filter(i -> twins[i] == i)
              .boxed()
              .sorted(Comparator.comparingInt(i -> all.graph().of(i).length))
              .mapToInt(i -> i)
              .toArray();
      tables = new Tables(all, priors, order);
    }
    return tables;
  }

  /** Each member's scores for these positions in {@link Lncrnas#names}. */
  float[][] score(Disease given, int[] lncrnas, Progress progress) {
    boolean unseen = routing.isNew(given);
    Map<Task, Head> ready = heads.stored();
    if (unseen) {
      heads
          .get(Task.NEW_DISEASE, progress.quiet())
          .ifPresent(head -> ready.put(Task.NEW_DISEASE, head));
    }
    if (Arrays.stream(lncrnas).anyMatch(routing::isNew)) {
      heads
          .get(Task.NEW_LNCRNA, progress.quiet())
          .ifPresent(head -> ready.put(Task.NEW_LNCRNA, head));
    }
    Disease disease = unseen && ready.containsKey(Task.NEW_DISEASE) ? given.asNew() : given;
    Tables shared = tables(progress);
    int[] slots = new int[twins.length];
    for (int lncrna : lncrnas) {
      slots[twins[lncrna]] = 1;
    }
    int[] distinct = new int[lncrnas.length];
    int count = 0;
    for (int lncrna : shared.order()) {
      if (slots[lncrna] != 0) {
        slots[lncrna] = count;
        distinct[count++] = lncrna;
      }
    }
    float[][] sums = new float[heads.members()][count];
    int blocks = Math.max(1, (count + BLOCK - 1) / BLOCK);
    int length = (count + blocks - 1) / blocks;
    DiseaseScorer column =
        new DiseaseScorer(shared.features(), shared.priors(), ready, routing, disease, length);
    for (int from = 0; from < count; from += length) {
      progress.check();
      column.add(Arrays.copyOfRange(distinct, from, Math.min(count, from + length)), sums, from);
    }
    float[][] scores = new float[sums.length][lncrnas.length];
    for (int m = 0; m < sums.length; m++) {
      for (int p = 0; p < lncrnas.length; p++) {
        scores[m][p] = sums[m][slots[twins[lncrnas[p]]]];
      }
    }
    return scores;
  }

  Fields fields() {
    return inputs
        .fields()
        .put("heads", heads.fields())
        .put("laterWeight", (double) routing.laterWeight())
        .put("byReservation", routing.byReservation());
  }

  static HeadScorer from(Fields fields, Network network, RankerSettings settings) {
    RankerInputs inputs = RankerInputs.from(fields, network);
    boolean byReservation = !fields.has("byReservation") || fields.flag("byReservation");
    return new HeadScorer(
        Heads.from(fields.part("heads"), inputs, settings),
        new Routing(inputs, (float) fields.number("laterWeight"), byReservation));
  }
}
