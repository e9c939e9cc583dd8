package org.lnclink.model.ranker.biology;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.lnclink.data.biology.GeneCatalogue.Biotype;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.model.biology.BiologyIndex;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.source.RankerInputs;
import org.lnclink.model.ranker.source.biology.StudiedGenes;

/** A network's links as links of genes. */
final class LinkedGenes {
  private static final double LATEST_FROM = 0.7;

  private final RankerInputs inputs;
  private final BiologyIndex index;
  private final Cells links;

  /** For each row, its gene, or ABSENT. */
  private final int[] genes;

  /** The rows that have a link and a gene. */
  private final int[] rows;

  private final float[] focus;

  LinkedGenes(RankerInputs inputs, BiologyIndex index) {
    this.inputs = inputs;
    this.index = index;
    links = inputs.network().cells();
    genes = inputs.network().lncrnas().list().stream().mapToInt(index::lncrna).toArray();
    rows =
        IntStream.range(0, genes.length)
            .filter(i -> genes[i] != Names.ABSENT && links.inRow(i).length > 0)
            .toArray();
    focus = inputs.literature().focus();
  }

  Cells links() {
    return links;
  }

  int[] rows() {
    return rows;
  }

  int gene(int row) {
    return genes[row];
  }

  /** The genes that have a link. */
  int[] genes() {
    return Arrays.stream(rows).map(this::gene).distinct().toArray();
  }

  /** A link's focus over the root of its lncRNA's degree, so that the famous do not decide. */
  private float weight(int link) {
    return focus[link] / (float) Math.sqrt(links.inRow(links.rowOf(link)).length);
  }

  /** See {@link Literature#focus}. */
  float focus(int link) {
    return focus[link];
  }

  /**
   * For each gene, how much it has been taken up: √(greatest focus × total focus) of its links,
   * which is the root of its degree where every link has a paper of its own.
   */
  float[] uptake() {
    float[] byGene = new float[index.size()];
    float[] totals = new float[index.size()];
    for (int link = 0; link < links.size(); link++) {
      int gene = genes[links.rowOf(link)];
      if (gene != Names.ABSENT) {
        byGene[gene] = Math.max(byGene[gene], focus[link]);
        totals[gene] += focus[link];
      }
    }
    for (int gene = 0; gene < byGene.length; gene++) {
      byGene[gene] = (float) Math.sqrt(byGene[gene] * totals[gene]);
    }
    return byGene;
  }

  /**
   * A gene weighs as its best link does: the link's weight times its disease's squared similarity.
   */
  StudiedGenes of(String name, Disease disease) {
    float[] weights = new float[index.size()];
    for (int link = 0; link < links.size(); link++) {
      int gene = genes[links.rowOf(link)];
      int other = links.columnOf(link);
      float similarity = other == disease.column() ? 1 : disease.similarity()[other];
      if (gene != Names.ABSENT) {
        weights[gene] = Math.max(weights[gene], weight(link) * similarity * similarity);
      }
    }
    return new StudiedGenes(
        name,
        Arrays.stream(rows).map(this::gene).filter(gene -> weights[gene] > 0).distinct().toArray(),
        weights);
  }

  StudiedGenes of(int column) {
    return of(inputs.network().diseases().get(column), inputs.diseases().get(column));
  }

  /**
   * How many new links are a catalogue lncRNA's first, for each that is a linked lncRNA's next.
   *
   * @param later whether to count the latest links, or else to hide each link in turn
   */
  double firstLinkRatio(boolean later) {
    int[] times = inputs.literature().firstTimes();
    int now =
        later ? Arrays.stream(times).sorted().toArray()[(int) (LATEST_FROM * times.length)] : 0;
    double first = 1;
    double next = 1;
    for (int link = 0; link < times.length; link++) {
      int row = links.rowOf(link);
      int[] own = links.inRow(row);
      if (times[link] >= now) {
        boolean linked =
            later
                ? Arrays.stream(own).anyMatch(j -> times[links.indexOf(row, j)] < now)
                : own.length > 1;
        next += linked ? focus[link] : 0;
        first += !linked && index.is(genes[row], Biotype.LNCRNA) ? focus[link] : 0;
      }
    }
    return first / next;
  }
}
