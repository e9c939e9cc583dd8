package org.lnclink.similarity;

import java.util.Arrays;
import java.util.List;
import org.lnclink.runtime.Progress;

/**
 * {@link Subsequence} for many patterns of similar length at once. Each pattern is a lane, and the
 * compiler turns the loop over lanes into vector instructions.
 */
final class SubsequenceBatch {
  private static final int LETTERS_BETWEEN_CHECKS = 1024;

  private final int lanes;

  /** By letter, word and lane. A word has only the lanes whose patterns reach it. */
  private final long[][][] matches = new long[Subsequence.ALPHABET][][];

  /** The patterns come longest first. */
  SubsequenceBatch(List<byte[]> patterns) {
    lanes = patterns.size();
    List<Subsequence> singles = patterns.stream().map(Subsequence::new).toList();
    for (int letter = 0; letter < matches.length; letter++) {
      matches[letter] = new long[singles.get(0).matches(letter).length][];
      int reaching = lanes;
      for (int w = 0; w < matches[letter].length; w++) {
        while (singles.get(reaching - 1).matches(letter).length <= w) {
          reaching--;
        }
        matches[letter][w] = new long[reaching];
        for (int lane = 0; lane < reaching; lane++) {
          matches[letter][w][lane] = singles.get(lane).matches(letter)[w];
        }
      }
    }
  }

  /** The longest common subsequence of the text and each pattern from this one on. */
  int[] longestWith(byte[] text, int firstLane, Progress progress) {
    long[][] state =
        Arrays.stream(matches[0])
            .filter(word -> word.length > firstLane)
            .map(word -> new long[word.length])
            .toArray(long[][]::new);
    Arrays.stream(state).forEach(word -> Arrays.fill(word, Subsequence.POSITIONS));
    long[] sums = new long[lanes];
    for (int t = 0; t < text.length; t++) {
      if (t % LETTERS_BETWEEN_CHECKS == 0) {
        progress.check();
      }
      Arrays.fill(sums, 0);
      for (int w = 0; w < state.length; w++) {
        advance(state[w], matches[text[t]][w], sums, firstLane);
      }
    }
    int[] lengths = new int[lanes];
    for (long[] word : state) {
      for (int lane = firstLane; lane < word.length; lane++) {
        lengths[lane] += Subsequence.BITS - Long.bitCount(word[lane]);
      }
    }
    return lengths;
  }

  private static void advance(long[] state, long[] matches, long[] sums, int firstLane) {
    for (int lane = firstLane; lane < state.length; lane++) {
      long word = state[lane];
      long hit = word & matches[lane];
      long sum = word + hit + (sums[lane] >>> Subsequence.BITS);
      sums[lane] = sum;
      state[lane] = sum & Subsequence.POSITIONS | word ^ hit;
    }
  }
}
