package org.lnclink.model.ranker.head;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.lnclink.elements.Cells;
import org.lnclink.model.ranker.RankerSettings;
import org.lnclink.model.ranker.feature.Features;
import org.lnclink.model.ranker.source.RankerInputs;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * Plays the rounds of one task, and fits a head to their examples.
 *
 * <p>A head's offset is the mean over rounds of log(draws / (Σu Σv)), with u and v the odds of the
 * {@link Prior}, less the logarithm of its surplus. Every head then gives the log odds that a pair
 * is among a tenth more links.
 */
final class Training {
  /** Large networks play only as many rounds as hide about this many links. */
  private static final int ENOUGH = 25_000;

  /** The fewest later links that the head for them can learn from. */
  private static final int FEWEST_LATER = 50;

  private Training() {}

  /** Empty where the rounds leave nothing to tell apart. */
  static Optional<Head> head(
      RankerInputs inputs,
      Task task,
      RankerSettings settings,
      SplittableRandom random,
      Progress progress) {
    Cells links = inputs.network().cells();
    int count = Math.min(settings.rounds(), task.mostRounds);
    count = Math.min(count, 1 + (int) (ENOUGH / (Round.meanShare(task) * links.size())));
    List<Round> planned =
        task == Task.LATER
            ? Round.latest(inputs, count, random)
            : Round.random(inputs, task, count, random);
    List<Round> rounds = planned.stream().filter(round -> round.hidden().size() > 0).toList();
    int most = rounds.stream().mapToInt(round -> round.hidden().size()).max().orElse(0);
    if (most < (task == Task.LATER ? FEWEST_LATER : 1)) {
      return Optional.empty();
    }
    List<TrainingExamples> played =
        play(inputs, task, rounds, settings.negatives(), progress.part(0, 0.4));
    ExampleRows examples = new ExampleRows(played, random.split());
    boolean[] labels = examples.labels();
    if (examples.width() == 0 || IntStream.range(0, labels.length).allMatch(row -> labels[row])) {
      return Optional.empty();
    }
    double offset =
        played.stream().mapToDouble(TrainingExamples::logRate).average().orElseThrow()
            - Math.log(surplus(task, rounds));
    return Optional.of(Head.train(task, examples, offset, settings, random, progress.part(0.4, 1)));
  }

  /** How many times more of a name's links these rounds hide than those for missing links do. */
  private static double surplus(Task task, List<Round> rounds) {
    return switch (task) {
      case MISSING -> 1;
      case NEW_DISEASE, NEW_LNCRNA -> Round.PARTS;
      case LATER ->
          rounds.stream()
              .mapToDouble(
                  round -> (double) Round.PARTS * round.hidden().size() / round.visible().size())
              .average()
              .orElseThrow();
    };
  }

  private static List<TrainingExamples> play(
      RankerInputs inputs, Task task, List<Round> rounds, int negatives, Progress progress) {
    long columns = inputs.diseases().size();
    // Half of the room is left for the examples.
    long fitting = Memory.fitting(2L * Features.MATRICES * Float.BYTES * columns * columns);
    int atOnce = (int) Math.max(1, Math.min(4L * Parallel.threads(), fitting));
    List<TrainingExamples> played = new ArrayList<>();
    for (int from = 0; from < rounds.size(); from += atOnce) {
      progress.report((double) from / rounds.size(), "Hiding links, to learn " + task.title);
      List<Round> some = rounds.subList(from, Math.min(rounds.size(), from + atOnce));
      played.addAll(
          Parallel.map(
              some.size(),
              r -> TrainingExamples.of(inputs, task, some.get(r), negatives, progress)));
    }
    return played;
  }
}
