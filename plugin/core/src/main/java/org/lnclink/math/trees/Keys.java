package org.lnclink.math.trees;

/** Integers that sort as floats do, so that loops can compare without branching. */
public final class Keys {
  private static final int LEAST_NAN = 0x7F800001;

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

  /** All ones where the key is above the limit, else zero: the sign of half their difference. */
  static int above(int key, int limit) {
    return (((limit ^ key) >> 1) - (~limit & key)) >> 31;
  }
}
