package org.lnclink.model.biology;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lnclink.data.biology.GeneCatalogue.Biotype;
import org.lnclink.data.biology.GeneCatalogue.Entry;
import org.lnclink.data.biology.Locus;
import org.lnclink.elements.Names;

/** The coding genes around each gene of a catalogue that does not code itself. */
public final class GeneLoci {
  /** How many bases away a coding gene still counts as near. */
  public static final int NEAR = 50_000;

  private static final int[] NONE = {};

  private final List<Entry> genes;
  private final int[] nearest;
  private final int[][] near;

  GeneLoci(List<Entry> genes) {
    this.genes = genes;
    nearest = new int[genes.size()];
    near = new int[genes.size()][];
    Arrays.fill(nearest, Names.ABSENT);
    Arrays.fill(near, NONE);
    IntStream.range(0, genes.size())
        .filter(g -> locus(g).isKnown())
        .boxed()
        .collect(Collectors.groupingBy(g -> locus(g).chromosome()))
        .values()
        .forEach(this::search);
  }

  private void search(List<Integer> chromosome) {
    int[] coding =
        chromosome.stream()
            .filter(this::codes)
            .sorted(Comparator.comparingInt(g -> locus(g).start()))
            .mapToInt(g -> g)
            .toArray();
    int[] starts = Arrays.stream(coding).map(g -> locus(g).start()).toArray();
    int[] reach = Arrays.stream(coding).map(g -> locus(g).end()).toArray();
    for (int k = 1; k < reach.length; k++) {
      reach[k] = Math.max(reach[k], reach[k - 1]);
    }
    for (int gene : chromosome) {
      if (codes(gene) || coding.length == 0) {
        continue;
      }
      Locus own = locus(gene);
      int found = Arrays.binarySearch(starts, own.start());
      int next = found < 0 ? -found - 1 : found;
      // No gene further away than the next on either side can be the nearest.
      long radius =
          Math.max(
              NEAR,
              Math.min(
                  next < coding.length ? distance(gene, coding[next]) : Integer.MAX_VALUE,
                  next > 0 ? (long) own.start() - reach[next - 1] : Integer.MAX_VALUE));
      int from = next;
      while (from > 0 && reach[from - 1] >= own.start() - radius) {
        from--;
      }
      int to = next;
      while (to < coding.length && starts[to] <= own.end() + radius) {
        to++;
      }
      int[] around =
          Arrays.stream(coding, from, to)
              .boxed()
              .sorted(
                  Comparator.<Integer>comparingInt(g -> distance(gene, g))
                      .thenComparingInt(g -> Math.abs(own.promoter() - locus(g).promoter())))
              .mapToInt(g -> g)
              .toArray();
      nearest[gene] = around[0];
      near[gene] = Arrays.stream(around).filter(g -> distance(gene, g) <= NEAR).toArray();
    }
  }

  private boolean codes(int gene) {
    return genes.get(gene).biotype() == Biotype.CODING;
  }

  private boolean has(int gene) {
    return gene >= 0 && gene < nearest.length;
  }

  public Locus locus(int gene) {
    return has(gene) ? genes.get(gene).locus() : Locus.UNKNOWN;
  }

  /**
   * The nearest coding gene, or ABSENT. Of several that overlap it, that with the nearest promoter.
   */
  public int nearest(int gene) {
    return has(gene) ? nearest[gene] : Names.ABSENT;
  }

  /** The coding genes within {@link #NEAR} bases, nearest first. */
  public int[] near(int gene) {
    return has(gene) ? near[gene] : NONE;
  }

  /** The bases between two genes of one chromosome: 0 where they overlap. */
  public int distance(int gene, int other) {
    return locus(gene).gapTo(locus(other));
  }
}
