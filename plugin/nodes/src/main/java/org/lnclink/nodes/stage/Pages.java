package org.lnclink.nodes.stage;

import java.util.List;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.provenance.Value;
import org.lnclink.report.page.ValuePages;
import org.lnclink.report.plot.Maps;
import org.lnclink.report.plot.Plot;
import org.lnclink.report.plot.Plots;
import org.lnclink.runtime.Progress;

/** What several nodes' views and reports share. */
public final class Pages {
  public static final String HEAT_MAP = "A heat map of the similarity.";

  static final List<Table.Column> COLUMNS = List.of(Table.Column.text("html"));

  /** A map looks the same each time that it is opened. */
  private static final long SEED = 1;

  private Pages() {}

  /** A page as a table of one cell, which Report Writer saves. */
  public static Table asTable(String html) {
    return Table.builder(COLUMNS).row(html).build();
  }

  /** The page of any value. */
  public static String of(Value value) {
    if (value instanceof Similarity similarity) {
      return heatMap(similarity);
    }
    return value instanceof Embedding embedding
        ? ValuePages.of(embedding, map(embedding))
        : ValuePages.of(value);
  }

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
