package org.lnclink.runtime;

/** The one judge of what fits in the heap, so that a stage can say no before it starts. */
public final class Memory {
  private static final double GIGABYTE = 1 << 30;

  /** The share of the heap that one stage may plan to fill; its inputs need the rest. */
  private static final double USABLE = 0.7;

  private Memory() {}

  /** How many things of this size a stage may plan to hold at once. */
  public static long fitting(long bytesEach) {
    return (long) (USABLE * Runtime.getRuntime().maxMemory() / Math.max(1, bytesEach));
  }

  /** Refuses work that holds this many matrices of single-precision numbers at once. */
  public static void requireMatrices(String what, double count, long rows, long columns) {
    require(what + " of " + rows + " × " + columns, (long) (count * rows * columns * Float.BYTES));
  }

  /** Refuses a model's work that needs more of the heap than there is. */
  public static void require(String what, long bytes) {
    require(what, bytes, "Of the trained models, the Link Ranker needs the least.");
  }

  /**
   * @param advice what else the user can do, or empty text
   */
  public static void require(String what, long bytes, String advice) {
    if (fitting(bytes) < 1) {
      throw InputException.of(
          "%s needs a Java heap of about %.1f GB, and there is %.1f GB. Raise -Xmx (in knime.ini or"
              + " JAVA_OPTS).%s",
          what,
          bytes / USABLE / GIGABYTE,
          Runtime.getRuntime().maxMemory() / GIGABYTE,
          advice.isEmpty() ? "" : " " + advice);
    }
  }
}
