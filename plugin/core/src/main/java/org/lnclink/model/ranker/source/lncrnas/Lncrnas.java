package org.lnclink.model.ranker.source.lncrnas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;
import org.lnclink.model.Nearest;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.FeatureSource;
import org.lnclink.model.ranker.feature.Visible;
import org.lnclink.model.ranker.source.MeanSimilarity;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * What is known of lncRNAs apart from links.
 *
 * @param names the network's, then those that only a similarity has
 * @param nearest for each name, the most similar lncRNAs that have links
 */
public record Lncrnas(Names names, Nearest nearest) implements FeatureSource {
  static final int NEIGHBOURS = 20;

  public static Lncrnas of(Network network, List<Similarity> views, Progress progress) {
    List<String> all = new ArrayList<>(network.lncrnas().list());
    Set<String> added = new HashSet<>();
    for (Similarity view : views) {
      view.names().missingFrom(network.lncrnas()).stream()
          .filter(name -> added.add(Names.key(name)))
          .forEach(all::add);
    }
    int[] linked =
        IntStream.range(0, network.lncrnas().size())
            .filter(i -> network.cells().inRow(i).length > 0 && isIn(views, all.get(i)))
            .toArray();
    MeanSimilarity mean =
        new MeanSimilarity(views, Names.of(Arrays.stream(linked).mapToObj(all::get).toList()));
    Nearest nearest = Nearest.none(all.size());
    float[] zeros = new float[linked.length];
    Parallel.run(
        all.size(),
        i -> {
          progress.check();
          if (isIn(views, all.get(i))) {
            float[] row = mean.row(all.get(i), zeros);
            int own = Arrays.binarySearch(linked, i);
            if (own >= 0) {
              row[own] = 0;
            }
            nearest.choose(i, row, NEIGHBOURS);
            int[] nodes = nearest.nodes()[i];
            Arrays.setAll(nodes, k -> linked[nodes[k]]);
          }
        });
    return new Lncrnas(Names.of(all), nearest);
  }

  /** The same neighbours, for the lncRNAs of another network and among them. */
  public Lncrnas on(Network other) {
    int[] from = other.lncrnas().positionsIn(names);
    int[] to = names.positionsIn(other.lncrnas());
    Nearest kept = Nearest.none(from.length);
    for (int i = 0; i < from.length; i++) {
      if (from[i] != Names.ABSENT && hasNeighbours(from[i])) {
        float[] row = new float[from.length];
        int[] nodes = nearest.nodes()[from[i]];
        for (int k = 0; k < nodes.length; k++) {
          if (to[nodes[k]] != Names.ABSENT) {
            row[to[nodes[k]]] = nearest.weights()[from[i]][k];
          }
        }
        kept.choose(i, row, NEIGHBOURS);
      }
    }
    return new Lncrnas(other.lncrnas(), kept);
  }

  private static boolean isIn(List<Similarity> views, String name) {
    return views.stream().anyMatch(view -> view.names().indexOf(name) != Names.ABSENT);
  }

  public boolean hasNeighbours(int lncrna) {
    return nearest.nodes()[lncrna].length > 0;
  }

  public boolean hasSimilarity() {
    return IntStream.range(0, names.size()).anyMatch(this::hasNeighbours);
  }

  @Override
  public List<FeatureGroup> groups(Visible visible, Progress progress) {
    return hasSimilarity()
        ? List.of(new SimilarLncrnaFeatures(visible.graph(), nearest))
        : List.of();
  }

  public Fields fields() {
    return new Fields().put("names", names).put("nearest", nearest.fields());
  }

  public static Lncrnas from(Fields fields) {
    return new Lncrnas(fields.names("names"), Nearest.from(fields.part("nearest")));
  }
}
