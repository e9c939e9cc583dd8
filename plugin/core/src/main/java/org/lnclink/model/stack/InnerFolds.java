package org.lnclink.model.stack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.model.Negatives;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;

/**
 * The pairs that the logistic regression learns from, dealt into folds with the same share of
 * links.
 *
 * @param training for each fold, what its fits train on, which is none of the fold's own pairs
 */
record InnerFolds(Pairs pairs, int[] foldOf, List<Pairs> training) {
  private static final long BYTES_A_PAIR = 250;

  static InnerFolds draw(
      Network network, StackSettings settings, SplittableRandom random, Progress progress) {
    Cells links = network.cells();
    if (links.size() < 2) {
      throw InputException.of(
          "Stacking Ensemble needs at least two links, and the network has %d.", links.size());
    }
    long wanted = (long) links.size() * settings.negatives();
    Memory.require(
        "Stacking Ensemble", BYTES_A_PAIR * Math.min(wanted, Negatives.available(network)));
    Cells negatives = Negatives.sample(network, wanted, random);
    if (negatives.size() < 2) {
      throw new InputException("Stacking Ensemble needs at least two pairs that are not links.");
    }
    int count = Math.min(settings.folds(), Math.min(links.size(), negatives.size()));
    int[] ofLink = deal(links.size(), count, random);
    int[] ofNegative = deal(negatives.size(), count, random);
    List<Pairs> training = new ArrayList<>();
    for (int f = 0; f < count; f++) {
      progress.check();
      int fold = f;
      Cells others = negatives.filter(k -> ofNegative[k] != fold);
      if (settings.freshNegatives()) {
        Cells own = negatives.without(others);
        others = Negatives.sample(network, wanted, random).without(own);
      }
      training.add(Pairs.of(links.filter(k -> ofLink[k] != fold), others));
    }
    return new InnerFolds(
        Pairs.of(links, negatives), ArrayUtils.addAll(ofLink, ofNegative), training);
  }

  private static int[] deal(int size, int folds, SplittableRandom random) {
    return Arrays.stream(shuffled(size, random)).map(k -> k % folds).toArray();
  }

  /** The numbers from 0 in a random order. */
  static int[] shuffled(int count, SplittableRandom random) {
    int[] order = new int[count];
    for (int k = 0; k < count; k++) {
      int other = random.nextInt(k + 1);
      order[k] = order[other];
      order[other] = k;
    }
    return order;
  }

  int count() {
    return training.size();
  }

  /** The positions of the pairs in a fold, or of those outside it. */
  int[] positions(int fold, boolean inside) {
    return IntStream.range(0, foldOf.length).filter(k -> foldOf[k] == fold == inside).toArray();
  }
}
