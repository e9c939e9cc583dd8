package org.lnclink.model.biology;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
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

  /** How many bases on either side make a gene's region. */
  private static final int REGION = 500_000;

  /** The genes of miRNAs, snoRNAs and their like are no longer. */
  private static final int SMALL = 300;

  private static final int[] NONE = {};

  private final List<Entry> genes;
  private final int[] nearest;
  private final int[][] near;
  private final int[] around;
  private final int[] hosted;

  GeneLoci(List<Entry> genes) {
    this.genes = genes;
    nearest = new int[genes.size()];
    near = new int[genes.size()][];
    around = new int[genes.size()];
    hosted = new int[genes.size()];
    Arrays.fill(nearest, Names.ABSENT);
    Arrays.fill(near, NONE);
    IntStream.range(0, genes.size())
        .filter(g -> locus(g).isKnown())
        .boxed()
        .collect(Collectors.groupingBy(g -> locus(g).chromosome()))
        .values()
        .forEach(
            chromosome -> {
              search(chromosome);
              count(chromosome);
            });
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
      int next = before(starts, own.start());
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
      int[] sorted =
          Arrays.stream(coding, from, to)
              .boxed()
              .sorted(
                  Comparator.<Integer>comparingInt(g -> distance(gene, g))
                      .thenComparingInt(g -> Math.abs(own.promoter() - locus(g).promoter())))
              .mapToInt(g -> g)
              .toArray();
      nearest[gene] = sorted[0];
      near[gene] = Arrays.stream(sorted).filter(g -> distance(gene, g) <= NEAR).toArray();
    }
  }

  private void count(List<Integer> chromosome) {
    int[] coding = starts(chromosome, this::codes);
    int[] forward = starts(chromosome, g -> isSmall(g) && locus(g).strand() >= 0);
    int[] reverse = starts(chromosome, g -> isSmall(g) && locus(g).strand() < 0);
    for (int gene : chromosome) {
      Locus own = locus(gene);
      around[gene] =
          before(coding, (long) own.end() + REGION) - before(coding, own.start() - REGION);
      int[] small = own.strand() < 0 ? reverse : forward;
      hosted[gene] = before(small, own.end()) - before(small, own.start());
    }
  }

  private int[] starts(List<Integer> chromosome, IntPredicate wanted) {
    return chromosome.stream()
        .mapToInt(g -> g)
        .filter(wanted)
        .map(g -> locus(g).start())
        .distinct()
        .sorted()
        .toArray();
  }

  private static int before(int[] starts, long position) {
    int found = Arrays.binarySearch(starts, (int) Math.min(position, Integer.MAX_VALUE));
    return found < 0 ? -found - 1 : found;
  }

  private boolean isSmall(int gene) {
    return genes.get(gene).biotype() == Biotype.OTHER
        && locus(gene).end() - locus(gene).start() < SMALL;
  }

  /** How many coding genes start in a gene's region. */
  public int codingAround(int gene) {
    return around[gene];
  }

  /** How many small RNA genes start inside a gene, on its strand. */
  public int hosted(int gene) {
    return hosted[gene];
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
