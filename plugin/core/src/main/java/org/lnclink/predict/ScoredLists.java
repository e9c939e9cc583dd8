package org.lnclink.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.lnclink.data.Network;
import org.lnclink.data.RnaType;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.model.Model.Scores;
import org.lnclink.model.rank.UsualRanks;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;

/** Scores lists a batch at a time, beside the fixed sample that gives the usual ranks. */
final class ScoredLists {
  private final ListScorer scorer;
  private final int[] sample;
  private final List<Scores> sampled;
  private final UsualRanks usual;

  /**
   * @param trained the model's network before it took in any name
   */
  ScoredLists(
      Model model, Network trained, Side per, Provenance.Builder provenance, Progress progress) {
    scorer = new ListScorer(model, per);
    int[] lists = UsualRanks.sample(trained, per);
    Optional<UsualRanks> ready = model.usualRanks().filter(ranks -> per == Side.DISEASE);
    // One list is still needed, to show whether the model has members.
    sample = ready.isPresent() ? Arrays.copyOf(lists, 1) : lists;
    progress.report(0, "Finding usual ranks");
    sampled = scorer.score(sample, progress);
    usual = ready.orElseGet(() -> UsualRanks.of(sampled, model.network().names(per.other())));
    int members = sampled.get(0).members().size();
    provenance
        .fact(
            CandidateRanker.USUAL_RANK_FROM, Words.count(lists.length, RnaType.noun(trained, per)))
        .fact(
            CandidateRanker.RANK_RANGE_FROM,
            members > 1 ? "near ties and the model's " + members + " members" : "near ties only");
  }

  UsualRanks usual() {
    return usual;
  }

  /**
   * Turns each owner's scores into a result, on several threads, and hands the results over in
   * order.
   */
  <T> void forEach(
      int[] owners, BiFunction<Integer, Scores, T> work, Consumer<T> results, Progress progress) {
    for (int from = 0; from < owners.length; from += scorer.batchSize()) {
      progress.report((double) from / owners.length, "Ranking candidates");
      int[] batch =
          Arrays.copyOfRange(owners, from, Math.min(owners.length, from + scorer.batchSize()));
      int[] rest = Arrays.stream(batch).filter(o -> Arrays.binarySearch(sample, o) < 0).toArray();
      Iterator<Scores> fresh = scorer.score(rest, progress).iterator();
      List<Scores> scores = new ArrayList<>();
      for (int owner : batch) {
        int place = Arrays.binarySearch(sample, owner);
        scores.add(place < 0 ? fresh.next() : sampled.get(place));
      }
      for (T result :
          Parallel.map(
              batch.length,
              k -> {
                progress.check();
                return work.apply(batch[k], scores.get(k));
              })) {
        progress.check();
        results.accept(result);
      }
    }
  }
}
