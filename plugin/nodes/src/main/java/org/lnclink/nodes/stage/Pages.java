package org.lnclink.nodes.stage;

import java.util.List;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Progress;
import org.lnclink.data.Similarity;
import org.lnclink.report.Maps;
import org.lnclink.report.Plot;
import org.lnclink.report.Plots;
import org.lnclink.report.ValuePages;

/** The pictures that several nodes' views share. */
public final class Pages {
  public static final String HEAT_MAP = "A heat map of the similarity.";

  /** A map looks the same each time that it is opened. */
  private static final long SEED = 1;

  private Pages() {}

  public static String heatMap(Similarity similarity) {
    return ValuePages.of(similarity, Plots.heatMap(similarity, Progress.NONE));
  }

  public static Plot map(Embedding embedding) {
    return Maps.embedding(embedding, SEED, Progress.NONE);
  }

  public static Plot map(Network network, List<Embedding> embeddings) {
    return Maps.pairs(network, embeddings, SEED, Progress.NONE);
  }
}
