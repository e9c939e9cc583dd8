package org.lnclink.data;

/** Lets a dense stage say that it cannot fit before it starts. */
public final class Memory {
  private static final double GIGABYTE = 1 << 30;

  /** The share of the heap that one stage may plan to fill; its inputs need the rest. */
  private static final double USABLE = 0.7;

  private Memory() {}

  /** Refuses work that holds this many matrices of single-precision numbers at once. */
  public static void requireMatrices(String what, double count, long rows, long columns) {
    require(what + " of " + rows + " × " + columns, (long) (count * rows * columns * Float.BYTES));
  }

  /** Refuses work that needs more of the heap than there is. */
  public static void require(String what, long bytes) {
    long heap = Runtime.getRuntime().maxMemory();
    if (bytes > USABLE * heap) {
      throw InputException.of(
          "%s needs a Java heap of about %.1f GB, and there is %.1f GB. Raise -Xmx (in knime.ini or"
              + " JAVA_OPTS). Of the trained models, the Link Ranker needs the least.",
          what, bytes / USABLE / GIGABYTE, heap / GIGABYTE);
    }
  }
}
