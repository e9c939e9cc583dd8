package org.lnclink.model.biology;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.Partners;
import org.lnclink.data.biology.Profiles;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.biology.BiologySimilaritySettings.ComparedBy;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;
import org.lnclink.settings.Settings;
import org.lnclink.similarity.RowFiller;

/** Compares a network's lncRNAs by their profiles or by their partners. It reads no link. */
public final class BiologySimilarity {
  /** Keeps a similarity from becoming subnormal, which would slow every later product. */
  private static final float FARTHEST = 20;

  /**
   * @param row an lncRNA's similarity to each of the network's, by this table
   */
  private record Comparison(boolean[] has, IntFunction<float[]> row) {}

  private BiologySimilarity() {}

  public static boolean canCompare(Biology biology, ComparedBy source) {
    return !(source == ComparedBy.PROFILES
            ? biology.all(Profiles.class)
            : biology.all(Partners.class))
        .isEmpty();
  }

  /** The mean over the tables that have both lncRNAs. One that no table has is left out. */
  public static Similarity compute(
      Network network, Biology biology, BiologySimilaritySettings settings, Progress progress) {
    String view = Settings.text(settings.source());
    if (!canCompare(biology, settings.source())) {
      throw InputException.of(
          "Biology Similarity is set to compare by %s, and there are none. Connect a %s node, or compare by the other source.",
          view, Words.capital(view));
    }
    BiologyIndex index = BiologyIndex.of(biology, network, null);
    int[] genes = LncrnaRows.genes(network, index);
    List<Comparison> tables =
        settings.source() == ComparedBy.PROFILES
            ? index.profiles().stream().map(table -> byProfiles(table, genes)).toList()
            : index.partners().stream().map(table -> byPartners(table, genes)).toList();
    int[] kept =
        IntStream.range(0, genes.length)
            .filter(i -> tables.stream().anyMatch(table -> table.has()[i]))
            .toArray();
    Names names = Names.of(Arrays.stream(kept).mapToObj(network.lncrnas()::get).toList());
    Provenance.Builder made =
        Provenance.of(settings)
            .readNames(network)
            .read(biology)
            .join(Side.LNCRNA, network.lncrnas(), "table of " + view, names)
            .fact("lncRNAs with " + view, kept.length + " of " + genes.length);
    Memory.requireMatrices("A similarity of " + view, 1, kept.length, kept.length);
    float[][] values = RowFiller.compute(kept.length, progress, a -> mean(tables, kept, a));
    return new Similarity(Side.LNCRNA, view, names, values, made.build());
  }

  private static float[] mean(List<Comparison> tables, int[] kept, int own) {
    float[] sums = new float[kept.length];
    int[] counts = new int[kept.length];
    for (Comparison table : tables) {
      if (table.has()[kept[own]]) {
        float[] row = table.row().apply(kept[own]);
        for (int b = 0; b < kept.length; b++) {
          sums[b] += row[kept[b]];
          counts[b] += table.has()[kept[b]] ? 1 : 0;
        }
      }
    }
    for (int b = 0; b < kept.length; b++) {
      sums[b] /= Math.max(1, counts[b]);
    }
    sums[own] = 1;
    return sums;
  }

  private static Comparison byProfiles(GeneProfiles table, int[] genes) {
    float[][] rows = LncrnaRows.standardised(table, genes);
    int[] known = Arrays.stream(rows).mapToInt(LncrnaRows::known).toArray();
    return new Comparison(
        flags(genes.length, i -> known[i] > 0),
        i -> {
          float[] row = new float[rows.length];
          for (int j = 0; j < row.length; j++) {
            row[j] = known[j] == 0 ? 0 : alike(rows[i], rows[j], known[i] + known[j]);
          }
          return row;
        });
  }

  /**
   * exp(−mean squared difference) over the conditions that both have, times the share of those
   * among what either has.
   */
  private static float alike(float[] first, float[] second, int known) {
    float squares = 0;
    int both = 0;
    for (int c = 0; c < first.length; c++) {
      float gap = first[c] - second[c];
      if (!Float.isNaN(gap)) {
        squares += gap * gap;
        both++;
      }
    }
    return both == 0
        ? 0
        : (float) StrictMath.exp(-Math.min(FARTHEST, squares / both)) * both / (known - both);
  }

  /** The cosine, in which a rare partner counts for more. */
  private static Comparison byPartners(GenePartners table, int[] genes) {
    Cells partners = LncrnaRows.partners(table, genes);
    float[] weights = LncrnaRows.weights(partners);
    return new Comparison(
        flags(genes.length, i -> partners.inRow(i).length > 0),
        i -> {
          float[] own = new float[partners.columns()];
          Arrays.stream(partners.inRow(i))
              .forEach(partner -> own[partner] = weights[partners.indexOf(i, partner)]);
          float[] row = new float[genes.length];
          for (int k = 0; k < weights.length; k++) {
            row[partners.rowOf(k)] += weights[k] * own[partners.columnOf(k)];
          }
          return row;
        });
  }

  private static boolean[] flags(int count, IntPredicate test) {
    boolean[] flags = new boolean[count];
    IntStream.range(0, count).forEach(i -> flags[i] = test.test(i));
    return flags;
  }
}
