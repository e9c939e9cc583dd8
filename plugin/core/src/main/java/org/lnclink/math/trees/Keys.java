package org.lnclink.math.trees;

/** Integers that sort as floats do, so that loops can compare without branching. */
public final class Keys {
  private static final int LEAST_NAN = 0x7F800001;
  private static final int DIGIT = 11;
  private static final int DIGITS = 1 << DIGIT;

  private Keys() {}

  /** Both zeros have one key, and NaN has the greatest. */
  public static int of(float value) {
    return ofBits(Float.floatToIntBits(value));
  }

  /** The size's bits with the number's sign. Any NaN is above every number. */
  static int ofBits(int bits) {
    int size = bits & Integer.MAX_VALUE;
    int sign = (bits & size - LEAST_NAN) >> 31;
    return (size ^ sign) - sign;
  }

  static float value(int key) {
    return Float.intBitsToFloat(Math.abs(key) | key & Integer.MIN_VALUE);
  }

  /**
   * The first entries, each a key above any 32 bits, by ascending key and else in the order given.
   * It overwrites them. A radix sort of the keys alone takes a fraction of the time of {@code
   * Arrays.sort}.
   */
  public static long[] sorted(long[] entries, int count) {
    long[] sorted = new long[count];
    sortByDigit(entries, count, Integer.SIZE, sorted);
    sortByDigit(sorted, count, Integer.SIZE + DIGIT, entries);
    sortByDigit(entries, count, Integer.SIZE + 2 * DIGIT, sorted);
    return sorted;
  }

  private static void sortByDigit(long[] values, int count, int shift, long[] into) {
    int[] ends = new int[DIGITS];
    for (int k = 0; k < count; k++) {
      ends[digit(values[k], shift)]++;
    }
    for (int digit = 1; digit < DIGITS; digit++) {
      ends[digit] += ends[digit - 1];
    }
    for (int k = count - 1; k >= 0; k--) {
      into[--ends[digit(values[k], shift)]] = values[k];
    }
  }

  private static int digit(long value, int shift) {
    return (int) ((value ^ Long.MIN_VALUE) >>> shift) & DIGITS - 1;
  }

  /** All ones where the key is above the limit, else zero: the sign of half their difference. */
  static int above(int key, int limit) {
    return (((limit ^ key) >> 1) - (~limit & key)) >> 31;
  }
}
