package org.lnclink.model.ranker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Side;
import org.lnclink.math.linalg.Matrix;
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
  /** How many pairs' features are held at once. */
  private static final int BLOCK = 2048;

  private final RankerInputs inputs;
  private final Heads heads;
  private final Routing routing;

  /** For each lncRNA, the first with the same features, which is scored in its place. */
  private final int[] twins;

  /** Not stored, since it follows from the inputs and is far larger. */
  private @Nullable Features features;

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

  synchronized Features features(Progress progress) {
    if (features == null) {
      features = inputs.features(inputs.network().cells(), inputs.literature().end(), progress);
    }
    return features;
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
    int[] distinct = new int[lncrnas.length];
    int[] slots = new int[twins.length];
    int count = 0;
    for (int lncrna : lncrnas) {
      if (slots[twins[lncrna]] == 0) {
        distinct[count++] = twins[lncrna];
        slots[twins[lncrna]] = count;
      }
    }
    Features all = features(progress);
    Features.Column column = all.column(disease);
    int members = heads.members();
    float[][] sums = new float[members][count];
    for (int from = 0; from < count; from += BLOCK) {
      progress.check();
      int[] block = Arrays.copyOfRange(distinct, from, Math.min(count, from + BLOCK));
      Matrix rows = new Matrix(block.length, all.width());
      column.write(block, rows, 0);
      add(ready, all, disease, block, rows, sums, from);
    }
    float[][] scores = new float[members][lncrnas.length];
    for (int m = 0; m < members; m++) {
      for (int p = 0; p < lncrnas.length; p++) {
        scores[m][p] = sums[m][slots[twins[lncrnas[p]]] - 1];
      }
    }
    return scores;
  }

  private void add(
      Map<Task, Head> ready,
      Features all,
      Disease disease,
      int[] lncrnas,
      Matrix rows,
      float[][] sums,
      int at) {
    float[] weights = new float[lncrnas.length];
    float[] taken = new float[lncrnas.length];
    for (Map.Entry<Task, Head> entry : ready.entrySet()) {
      Task task = entry.getKey();
      boolean needed = false;
      for (int p = 0; p < weights.length; p++) {
        weights[p] = routing.share(task, ready.keySet(), all.graph(), lncrnas[p], disease);
        taken[p] += weights[p];
        needed |= weights[p] > 0;
      }
      if (needed) {
        List<float[]> logits = entry.getValue().logits(rows);
        Prior prior = Prior.of(task, all);
        float shift = entry.getValue().offset() + prior.of(Side.DISEASE, disease.column());
        for (int p = 0; p < weights.length; p++) {
          float own = shift + prior.of(Side.LNCRNA, lncrnas[p]);
          for (int m = 0; m < sums.length; m++) {
            sums[m][at + p] += weights[p] * (logits.get(m)[p] + own);
          }
        }
      }
    }
    for (int p = 0; p < taken.length; p++) {
      if (taken[p] < 1) {
        float rest = (1 - taken[p]) * Prior.popularity(all.graph(), lncrnas[p], disease);
        for (float[] member : sums) {
          member[at + p] += rest;
        }
      }
    }
  }

  Fields fields() {
    return inputs
        .fields()
        .put("heads", heads.fields())
        .put("laterWeight", (double) routing.laterWeight())
        .put("byReservation", routing.byReservation());
  }

  static HeadScorer from(Fields fields, RankerSettings settings) {
    RankerInputs inputs = RankerInputs.from(fields);
    boolean byReservation = !fields.has("byReservation") || fields.flag("byReservation");
    return new HeadScorer(
        Heads.from(fields.part("heads"), inputs, settings),
        new Routing(inputs, (float) fields.number("laterWeight"), byReservation));
  }
}
