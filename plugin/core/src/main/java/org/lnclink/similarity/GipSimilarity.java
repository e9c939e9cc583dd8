package org.lnclink.similarity;

import java.util.Arrays;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;

/** The Gaussian interaction profile kernel (NAGTLDA, equations 6–9). */
public final class GipSimilarity {
  /** The view of its similarities. */
  public static final String VIEW = "GIP";

  private GipSimilarity() {}

  public static Similarity compute(Network network, GipSettings settings, Progress progress) {
    Side side = settings.side();
    int[][] profiles = network.cells().neighbours(side);
    int[][] opposite = network.cells().neighbours(side.other());
    int count = profiles.length;
    Memory.requireMatrices("A GIP similarity", 1, count, count);
    int[] sizes = Arrays.stream(profiles).mapToInt(profile -> profile.length).toArray();

    // Profiles hold 0 and 1, so a squared distance is a small whole number.
    double rate = settings.bandwidth() * count / Math.max(1, network.cells().size());
    float[] kernel = new float[2 * Arrays.stream(sizes).max().orElse(0) + 1];
    for (int distance = 0; distance < kernel.length; distance++) {
      double value = StrictMath.exp(-rate * distance);
      // Subnormal numbers would slow every later product.
      kernel[distance] = value < Float.MIN_NORMAL ? 0 : (float) value;
    }

    float[][] values =
        RowFiller.compute(
            count,
            progress,
            i -> {
              int[] shared = new int[count];
              for (int partner : profiles[i]) {
                for (int j : opposite[partner]) {
                  shared[j]++;
                }
              }
              float[] row = new float[count];
              for (int j = 0; j < count; j++) {
                if (settings.emptyAlike() || (sizes[i] > 0 && sizes[j] > 0)) {
                  row[j] = kernel[sizes[i] + sizes[j] - 2 * shared[j]];
                }
              }
              return row;
            });
    Provenance provenance = Provenance.of(settings).read(network).build();
    return new Similarity(side, VIEW, network.names(side), values, provenance);
  }
}
