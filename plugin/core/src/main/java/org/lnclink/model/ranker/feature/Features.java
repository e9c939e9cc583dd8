package org.lnclink.model.ranker.feature;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Progress;

/** The features of any pair, from the links and papers that one round leaves visible. */
public final class Features {
  /**
   * About how many disease × disease matrices of single precision are held at once, where diseases
   * are thousands.
   */
  public static final int MATRICES = 6;

  private final Graph graph;
  private final List<FeatureGroup> groups = new ArrayList<>();
  private final int[] starts;
  private final int width;

  public Features(List<FeatureSource> sources, Visible visible, Progress progress) {
    graph = visible.graph();
    for (FeatureSource source : sources) {
      progress.check();
      groups.addAll(source.groups(visible, progress));
    }
    starts = new int[groups.size() + 1];
    Arrays.setAll(starts, g -> g == 0 ? 0 : starts[g - 1] + groups.get(g - 1).names().size());
    width = starts[groups.size()];
  }

  /** The group of this type, if a source supplied one. */
  public <G extends FeatureGroup> Optional<G> group(Class<G> type) {
    return groups.stream().filter(type::isInstance).map(type::cast).findFirst();
  }

  public Graph graph() {
    return graph;
  }

  public List<FeatureGroup> groups() {
    return groups;
  }

  public int width() {
    return width;
  }

  /** Prepares the pairs of one disease, for use by one thread. */
  public Column column(Disease disease) {
    FeatureGroup.Column[] parts = new FeatureGroup.Column[groups.size()];
    Arrays.setAll(parts, g -> groups.get(g).column(disease));
    return (lncrnas, target, firstRow) -> {
      FeatureGroup.Row row = new FeatureGroup.Row(target.data(), 0);
      for (int g = 0; g < parts.length; g++) {
        for (int p = 0; p < lncrnas.length; p++) {
          parts[g].write(lncrnas[p], row.at((firstRow + p) * width + starts[g]));
        }
      }
    };
  }

  /** The pairs of one disease. */
  public interface Column {
    /** Writes a row of features for each lncRNA. */
    void write(int[] lncrnas, Matrix target, int firstRow);
  }
}
