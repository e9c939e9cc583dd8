package org.lnclink.math.linalg;

/** Functions of each of an array's first values, without branches so that they are vectorised. */
public final class Elementwise {
  /** Within this distance of 0, an exponential is right to a share of 1e-5. */
  public static final float ACCURATE = 7;

  /** Exponents stop here: e^−30 is nothing beside 1, and keeps later products normal numbers. */
  private static final float LOWEST = -30;

  /** Multiplies any value of practical size beyond 1, which turns clamping into a step. */
  private static final float STEEP = 1e30f;

  private Elementwise() {}

  /** Replaces values of at most 0 by their exponentials, to within 3e-6. */
  public static void expOfNegative(float[] values, int count) {
    raiseToLowest(values, count);
    expOfSmall(values, values, count);
  }

  /** Brings values into the range of {@link #expOfSmall} from below. */
  public static void raiseToLowest(float[] values, int count) {
    for (int i = 0; i < count; i++) {
      values[i] = Math.max(values[i], LOWEST);
    }
  }

  /**
   * The exponentials of values from −30 to {@link #ACCURATE}, which are overwritten. It is the 32nd
   * power of the Taylor polynomial of e^(x/32).
   */
  public static void expOfSmall(float[] values, float[] into, int count) {
    taylor(values, count);
    power32(values, into, count);
  }

  private static void taylor(float[] values, int count) {
    for (int i = 0; i < count; i++) {
      float x = values[i];
      values[i] =
          1
              + x
                  * (0x1p-5f
                      + x
                          * (0x1p-10f / 2
                              + x * (0x1p-15f / 6 + x * (0x1p-20f / 24 + x * (0x1p-25f / 120)))));
    }
  }

  private static void power32(float[] values, float[] into, int count) {
    for (int i = 0; i < count; i++) {
      float power = values[i] * values[i];
      power *= power;
      power *= power;
      power *= power;
      into[i] = power * power;
    }
  }

  /** The logistic function, into another array. */
  public static void sigmoid(float[] values, float[] into, int count) {
    expOfMinusSize(values, into, count);
    sigmoidFromExp(values, into, count);
  }

  /** log(1 + e^x), into another array. */
  public static void softplus(float[] values, float[] into, int count) {
    expOfMinusSize(values, into, count);
    for (int i = 0; i < count; i++) {
      into[i] = into[i] / (2 + into[i]);
    }
    twiceArtanh(into, count);
    for (int i = 0; i < count; i++) {
      into[i] += Math.max(values[i], 0);
    }
  }

  /** log(1 + e) is 2 artanh(e / (2 + e)), and that argument is at most a third. */
  private static void twiceArtanh(float[] values, int count) {
    for (int i = 0; i < count; i++) {
      float s = values[i] * values[i];
      values[i] *= 2 + s * (2f / 3 + s * (2f / 5 + s * (2f / 7 + s * (2f / 9))));
    }
  }

  private static void expOfMinusSize(float[] values, float[] into, int count) {
    for (int i = 0; i < count; i++) {
      into[i] = -Math.abs(values[i]);
    }
    expOfNegative(into, count);
  }

  /** The numerator is 1 for a positive value, and e^−|x| for a negative one. */
  private static void sigmoidFromExp(float[] values, float[] exps, int count) {
    for (int i = 0; i < count; i++) {
      exps[i] = Math.max(exps[i], Math.min(values[i] * STEEP, 1)) / (1 + exps[i]);
    }
  }

  /** 1 where a value is positive, else the slope. */
  public static void rectifierSlopes(float[] values, float slope, float[] into, int count) {
    for (int i = 0; i < count; i++) {
      into[i] = Math.max(slope, Math.min(values[i] * STEEP, 1));
    }
  }

  /** Cell by cell; the target may be one of the factors. */
  public static void multiply(float[] a, float[] b, float[] into, int from, int to) {
    for (int i = from; i < to; i++) {
      into[i] = a[i] * b[i];
    }
  }

  /** Raises each of the greatest values so far to the matching candidate, where that is greater. */
  public static void keepGreater(float[] greatest, float[] candidates, int count) {
    for (int i = 0; i < count; i++) {
      greatest[i] = Math.max(greatest[i], candidates[i]);
    }
  }
}
