package org.lnclink.similarity;

import java.util.Arrays;

/**
 * The length of the longest common subsequence of one pattern and any text, by Hyyrö's bit-parallel
 * recurrence. A word holds 63 positions, which leaves its top bit for the carry.
 */
final class Subsequence {
  /** Letters are numbered from 0 up to, but without, this. */
  static final int ALPHABET = 15;

  static final int BITS = 63;
  static final long POSITIONS = Long.MAX_VALUE;

  /** For each letter, where the pattern has it; the extra last row matches nowhere. */
  private final long[][] matches;

  Subsequence(byte[] pattern) {
    matches = new long[ALPHABET + 1][(pattern.length + BITS - 1) / BITS];
    for (int i = 0; i < pattern.length; i++) {
      matches[pattern[i]][i / BITS] |= 1L << (i % BITS);
    }
  }

  long[] matches(int letter) {
    return matches[letter];
  }

  int longestWith(byte[] text) {
    long[] state = new long[matches[0].length];
    Arrays.fill(state, POSITIONS);
    for (int t = 0; t < text.length; t += 3) {
      advance(state, letter(text, t), letter(text, t + 1), letter(text, t + 2));
    }
    int length = 0;
    for (long word : state) {
      length += BITS - Long.bitCount(word);
    }
    return length;
  }

  private long[] letter(byte[] text, int index) {
    return matches[index < text.length ? text[index] : ALPHABET];
  }

  /** Takes three letters a pass, so that their carry chains overlap in the processor. */
  private static void advance(long[] state, long[] first, long[] second, long[] third) {
    long sum1 = 0;
    long sum2 = 0;
    long sum3 = 0;
    for (int w = 0; w < state.length; w++) {
      long word = state[w];
      long hit = word & first[w];
      sum1 = word + hit + (sum1 >>> BITS);
      word = sum1 & POSITIONS | word ^ hit;
      hit = word & second[w];
      sum2 = word + hit + (sum2 >>> BITS);
      word = sum2 & POSITIONS | word ^ hit;
      hit = word & third[w];
      sum3 = word + hit + (sum3 >>> BITS);
      state[w] = sum3 & POSITIONS | word ^ hit;
    }
  }
}
