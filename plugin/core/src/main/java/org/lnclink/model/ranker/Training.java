package org.lnclink.model.ranker;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.lnclink.data.Cells;
import org.lnclink.data.Parallel;
import org.lnclink.data.Progress;

/** Plays the rounds of one task, and fits a head to their examples. */
final class Training {
  /** A round hides one part in so many. */
  private static final int PARTS = 10;

  /** Large networks play only as many rounds as hide this many links. */
  private static final int ENOUGH = 25_000;

  private Training() {}

  /** Empty where the rounds leave nothing to tell apart. */
  static Optional<Head> head(
      Inputs inputs,
      Task task,
      RankerSettings settings,
      SplittableRandom random,
      Progress progress) {
    Cells links = inputs.network().cells();
    int parts = PARTS;
    int count = Math.min(settings.rounds(), 1 + parts * ENOUGH / links.size());
    if (task != Task.KNOWN) {
      count = Math.min(count, parts);
    }
    List<Round> rounds = new ArrayList<>();
    int latest = task == Task.KNOWN && inputs.literature().isDated() ? (int) (count * 0.33) : 0;
    rounds.addAll(Round.random(inputs, task, count - latest, parts, random));
    rounds.addAll(Round.latest(inputs, latest, random));
    rounds.removeIf(round -> round.positives(links).size() == 0);
    if (rounds.isEmpty()) {
      return Optional.empty();
    }
    Examples examples = play(inputs, task, rounds, settings.negatives(), progress.part(0, 0.5));
    if (!examples.canBeLearned()) {
      return Optional.empty();
    }
    // A round for new names hides all their links, where one for known names hides one part.
    double offset = examples.logRate() - (task == Task.KNOWN ? 0 : Math.log(parts));
    return Optional.of(Head.train(examples, offset, settings, random, progress.part(0.5, 1)));
  }

  private static Examples play(
      Inputs inputs, Task task, List<Round> rounds, int negatives, Progress progress) {
    Cells links = inputs.network().cells();
    long bytes = (long) Features.MATRICES * Float.BYTES * links.columns() * links.columns();
    int atOnce =
        (int)
            Math.max(
                1, Math.min(Parallel.threads() * 4L, Runtime.getRuntime().maxMemory() / 3 / bytes));
    List<Examples> played = new ArrayList<>();
    for (int from = 0; from < rounds.size(); from += atOnce) {
      progress.report((double) from / rounds.size(), "Hiding links, for " + task.title());
      List<Round> some = rounds.subList(from, Math.min(rounds.size(), from + atOnce));
      played.addAll(
          Parallel.map(
              some.size(),
              r ->
                  Examples.of(
                      inputs,
                      task,
                      some.get(r),
                      some.get(r).positives(links),
                      negatives,
                      progress.quiet())));
    }
    return Examples.join(played);
  }
}
