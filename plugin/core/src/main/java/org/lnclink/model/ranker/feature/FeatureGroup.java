package org.lnclink.model.ranker.feature;

import java.util.List;

/** Features that share their tables. Several threads may ask for columns at once. */
public interface FeatureGroup {
  /** What importance tables call the group. */
  String title();

  /** The features, in the order written. */
  List<String> names();

  /** Prepares the features of one disease with any lncRNA, for use by one thread. */
  Column column(Disease disease);

  /** Writes the features of pairs with one disease. */
  interface Column {
    void write(int lncrna, Row row);
  }

  /** The features of one pair, filled from left to right. */
  final class Row {
    private static final float[] LOGS_OF_COUNTS = new float[1024];

    static {
      for (int count = 0; count < LOGS_OF_COUNTS.length; count++) {
        LOGS_OF_COUNTS[count] = (float) Math.log(1 + count);
      }
    }

    private final float[] values;
    private int next;

    public Row(float[] values, int start) {
      this.values = values;
      next = start;
    }

    Row at(int start) {
      next = start;
      return this;
    }

    public Row add(double value) {
      values[next++] = (float) value;
      return this;
    }

    /** Adds log(1 + value), mirrored for a negative value, which tames long tails. */
    public Row log(double value) {
      return add(value == 0 ? 0 : Math.copySign(Math.log(1 + Math.abs(value)), value));
    }

    /** The same for a count, mostly from a table. */
    public Row log(int count) {
      return count >= 0 && count < LOGS_OF_COUNTS.length
          ? add(LOGS_OF_COUNTS[count])
          : log((double) count);
    }

    public void addAll(float[] several) {
      System.arraycopy(several, 0, values, next, several.length);
      next += several.length;
    }
  }

  /** The quotient, or 0 where there is nothing to divide by. */
  static float ratio(float part, float whole) {
    return whole > 0 ? part / whole : 0;
  }
}
