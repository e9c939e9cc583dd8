package org.lnclink.model.ranker.biology;

import java.util.List;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.FeatureGroup.Row;
import org.lnclink.model.ranker.source.biology.BiologyGroup;
import org.lnclink.model.ranker.source.biology.StudiedGenes;

/**
 * The features of one disease's pairs, each less its mean over the lncRNAs with links. A missing
 * value becomes that mean, and so speaks neither for nor against a pair.
 */
final class MatchColumn {
  private final List<FeatureGroup.Column> parts;
  private final float[] means;

  MatchColumn(List<BiologyGroup> groups, StudiedGenes disease, int[] linked) {
    parts = groups.stream().map(group -> group.matches(disease)).toList();
    means = new float[width(groups)];
    int[] counts = new int[means.length];
    float[] values = new float[means.length];
    for (int gene : linked) {
      raw(gene, values);
      for (int f = 0; f < values.length; f++) {
        if (!Float.isNaN(values[f])) {
          means[f] += values[f];
          counts[f]++;
        }
      }
    }
    for (int f = 0; f < means.length; f++) {
      means[f] /= counts[f];
    }
  }

  static int width(List<BiologyGroup> groups) {
    return groups.stream().mapToInt(group -> group.matchNames().size()).sum();
  }

  private void raw(int gene, float[] values) {
    Row row = new Row(values, 0);
    for (FeatureGroup.Column part : parts) {
      part.write(gene, row);
    }
  }

  /** Fills the array, and returns it. */
  float[] write(int gene, float[] values) {
    raw(gene, values);
    for (int f = 0; f < values.length; f++) {
      float value = values[f] - means[f];
      values[f] = Float.isNaN(value) ? 0 : value;
    }
    return values;
  }
}
