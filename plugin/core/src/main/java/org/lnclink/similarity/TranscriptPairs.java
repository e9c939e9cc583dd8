package org.lnclink.similarity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/** Compares every two transcripts on all cores, and keeps the best match of each two genes. */
final class TranscriptPairs {
  /** Fewer lanes than this do not pay for the vector loop. */
  private static final int FEWEST_LANES = 32;

  /** More lanes than this fall out of the processor's cache. */
  private static final int MOST_LANES = 512;

  private record Transcript(int gene, byte[] letters) {}

  private final List<Transcript> longestFirst = new ArrayList<>();
  private final float[][] values;
  private final Progress progress;
  private double work;
  private double done;

  private TranscriptPairs(List<List<byte[]>> genes, Progress progress) {
    this.progress = progress;
    values = new float[genes.size()][genes.size()];
    double earlier = 0;
    for (int gene = 0; gene < genes.size(); gene++) {
      values[gene][gene] = 1;
      for (byte[] letters : genes.get(gene)) {
        longestFirst.add(new Transcript(gene, letters));
        work += earlier * letters.length;
        earlier += letters.length;
      }
    }
    longestFirst.sort(Comparator.comparingInt(transcript -> -transcript.letters().length));
  }

  static float[][] compare(List<List<byte[]>> genes, Progress progress) {
    TranscriptPairs pairs = new TranscriptPairs(genes, progress);
    int count = pairs.longestFirst.size();
    // The longest few differ most in length, and would leave most lanes idle.
    int singles = count < 2 * FEWEST_LANES ? count : FEWEST_LANES;
    Parallel.run(singles, pattern -> pairs.compareSingle(singles - 1 - pattern));
    for (int from = singles; from < count; from += MOST_LANES) {
      pairs.compareBatch(from, Math.min(count, from + MOST_LANES));
    }
    return pairs.values;
  }

  /** Compares one transcript with each longer one. */
  private void compareSingle(int shorter) {
    for (int longer = 0; longer < shorter; longer++) {
      int common = new Subsequence(letters(longer)).longestWith(letters(shorter));
      keep(longer, shorter, new int[] {common}, 0);
    }
  }

  /** Compares each of these transcripts with each longer one. */
  private void compareBatch(int from, int to) {
    SubsequenceBatch batch =
        new SubsequenceBatch(
            longestFirst.subList(from, to).stream().map(Transcript::letters).toList());
    Parallel.run(
        to - 1,
        longer -> {
          int firstLane = Math.max(0, longer + 1 - from);
          keep(longer, from, batch.longestWith(letters(longer), firstLane, progress), firstLane);
        });
  }

  private byte[] letters(int transcript) {
    return longestFirst.get(transcript).letters();
  }

  private synchronized void keep(int longer, int from, int[] common, int firstLane) {
    Transcript first = longestFirst.get(longer);
    for (int lane = firstLane; lane < common.length; lane++) {
      Transcript second = longestFirst.get(from + lane);
      double lengths = first.letters().length + second.letters().length;
      float best =
          Math.max(values[first.gene()][second.gene()], (float) (2 * common[lane] / lengths));
      values[first.gene()][second.gene()] = best;
      values[second.gene()][first.gene()] = best;
      done += (double) first.letters().length * second.letters().length;
    }
    progress.report(done / work, "Comparing sequences");
  }
}
