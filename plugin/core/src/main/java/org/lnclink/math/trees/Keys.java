package org.lnclink.math.trees;

/** Integers that sort as floats do, so that loops can compare without branching. */
public final class Keys {
  private Keys() {}

  /** Both zeros have one key, and NaN has the greatest. */
  public static int of(float value) {
    int bits = Float.floatToIntBits(value + 0f);
    return bits ^ (bits >> 31 >>> 1);
  }

  static float value(int key) {
    return Float.intBitsToFloat(key ^ (key >> 31 >>> 1));
  }

  /** All ones where the key is above the limit, else zero: the sign of half their difference. */
  static int above(int key, int limit) {
    return (((limit ^ key) >> 1) - (~limit & key)) >> 31;
  }
}
