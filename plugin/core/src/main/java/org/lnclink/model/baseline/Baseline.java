package org.lnclink.model.baseline;

import java.util.List;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.model.Nearest;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.similarity.FusionSettings;
import org.lnclink.similarity.SimilarityFusion;

/** Makes the degree product or the random walk with restart. */
public final class Baseline {
  private Baseline() {}

  /**
   * @param similarities of either side, for the walk; several of one side are averaged
   */
  public static Model train(
      Network network,
      List<Similarity> similarities,
      BaselineSettings settings,
      Progress progress) {
    Provenance.Builder made = Provenance.of(settings).read(network);
    if (settings.method() == BaselineSettings.Method.DEGREE) {
      if (!similarities.isEmpty()) {
        made.warn("The degree product does not use similarities.");
      }
      return new DegreeProduct(network, made.build());
    }
    Nearest lncrnas = nearest(network, Side.LNCRNA, similarities, settings, made, progress);
    Nearest diseases = nearest(network, Side.DISEASE, similarities, settings, made, progress);
    return new RandomWalkModel(
        network, lncrnas, diseases, settings.restart(), settings.similarityWeight(), made.build());
  }

  private static Nearest nearest(
      Network network,
      Side side,
      List<Similarity> similarities,
      BaselineSettings settings,
      Provenance.Builder made,
      Progress progress) {
    progress.report(side.ordinal() / 2.0, "Finding similar " + side.noun() + "s");
    Names names = network.names(side);
    List<Similarity> views = similarities.stream().filter(view -> view.side() == side).toList();
    if (views.isEmpty()) {
      return Nearest.none(names.size());
    }
    Similarity similarity =
        views.size() == 1
            ? views.get(0)
            : SimilarityFusion.fuse(
                views, Settings.of(FusionSettings.class, "rule=mean"), progress.quiet());
    made.read(similarity).join(side, names, similarity.view() + " similarity", similarity.names());
    return Nearest.of(similarity, names, settings.neighbours());
  }
}
