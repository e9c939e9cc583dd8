package org.lnclink.model.ranker.feature;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Progress;

/** The features of any pair, from the links and papers that one round leaves visible. */
public final class Features {
  /** About how many disease × disease matrices of single precision are held at once. */
  public static final int MATRICES = 12;

  private final Graph graph;
  private final List<FeatureGroup> groups = new ArrayList<>();
  private final int width;

  public Features(List<FeatureSource> sources, Visible visible, Progress progress) {
    graph = visible.graph();
    for (FeatureSource source : sources) {
      progress.check();
      groups.addAll(source.groups(visible, progress));
    }
    width = groups.stream().mapToInt(group -> group.names().size()).sum();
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
    List<FeatureGroup.Column> parts = groups.stream().map(group -> group.column(disease)).toList();
    return (lncrnas, target, firstRow) -> {
      for (int p = 0; p < lncrnas.length; p++) {
        FeatureGroup.Row row = new FeatureGroup.Row(target.data(), (firstRow + p) * width);
        for (FeatureGroup.Column part : parts) {
          part.write(lncrnas[p], row);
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
