package org.lnclink.model.ranker;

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
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * What is known of lncRNAs apart from links.
 *
 * @param names the network's, then those that only a similarity has
 * @param nearest for each name, the most similar lncRNAs that have links
 */
record Lncrnas(Names names, Nearest nearest) {
  static final int NEIGHBOURS = 20;

  static Lncrnas of(Network network, List<Similarity> views, Progress progress) {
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

  private static boolean isIn(List<Similarity> views, String name) {
    return views.stream().anyMatch(view -> view.names().indexOf(name) != Names.ABSENT);
  }

  boolean hasNeighbours(int lncrna) {
    return nearest.nodes()[lncrna].length > 0;
  }

  boolean hasSimilarity() {
    return IntStream.range(0, names.size()).anyMatch(this::hasNeighbours);
  }

  Fields fields() {
    return new Fields().put("names", names).put("nearest", nearest.fields());
  }

  static Lncrnas from(Fields fields) {
    return new Lncrnas(fields.names("names"), Nearest.from(fields.part("nearest")));
  }
}
