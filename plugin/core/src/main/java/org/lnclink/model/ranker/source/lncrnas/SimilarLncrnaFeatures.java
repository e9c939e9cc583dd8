package org.lnclink.model.ranker.source.lncrnas;

import static org.lnclink.model.ranker.feature.FeatureGroup.ratio;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.lnclink.model.Nearest;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.Graph;
import org.lnclink.model.ranker.feature.Moments;

/** What the lncRNAs most like this one, for example by sequence, are linked to. */
final class SimilarLncrnaFeatures implements FeatureGroup {
  private final Graph graph;
  private final Nearest nearest;

  SimilarLncrnaFeatures(Graph graph, Nearest nearest) {
    this.graph = graph;
    this.nearest = nearest;
  }

  @Override
  public String title() {
    return "lncRNA similarity";
  }

  @Override
  public List<String> names() {
    return List.of(
        "lncRNA's greatest similarity",
        "lead of the nearest lncRNA",
        "degree of similar lncRNAs",
        "share of similar lncRNAs linked",
        "share of the most similar lncRNAs linked",
        "greatest similarity to a linked lncRNA");
  }

  @Override
  public Column column(Disease disease) {
    BitSet linked = new BitSet();
    Arrays.stream(graph.of(disease)).forEach(linked::set);
    return (lncrna, row) -> {
      int[] others = nearest.nodes()[lncrna];
      float[] similarities = nearest.weights()[lncrna];
      float floor = others.length < Lncrnas.NEIGHBOURS ? 0 : similarities[others.length - 1];
      Moments all = new Moments();
      Moments allLeads = new Moments();
      Moments own = new Moments();
      Moments ownLeads = new Moments();
      float degrees = 0;
      for (int n = 0; n < others.length; n++) {
        int degree = graph.of(others[n]).length;
        if (degree > 0) {
          // Unrelated sequences are far from 0, so what counts is the lead over the last neighbour.
          float lead = similarities[n] - floor;
          all.add(similarities[n]);
          allLeads.add(lead);
          degrees += similarities[n] * degree;
          if (linked.get(others[n])) {
            own.add(similarities[n]);
            ownLeads.add(lead);
          }
        }
      }
      row.add(all.greatest).add(allLeads.greatest).log(ratio(degrees, all.sum));
      row.add(ratio(own.sum, all.sum)).add(ratio(ownLeads.squares, allLeads.squares));
      row.add(own.greatest);
    };
  }
}
