package org.lnclink.model.ranker.source.links;

import java.util.List;
import org.lnclink.model.ranker.feature.Ease;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.FeatureSource;
import org.lnclink.model.ranker.feature.Graph;
import org.lnclink.model.ranker.feature.Visible;
import org.lnclink.runtime.Progress;

/** The links themselves. */
public final class LinkSource implements FeatureSource {
  private static final float LIGHT_PENALTY = 10;
  private static final float SCALED_PENALTY = 3;

  @Override
  public List<FeatureGroup> groups(Visible visible, Progress progress) {
    Graph graph = visible.graph();
    Ease light = Ease.of(graph, LIGHT_PENALTY);
    progress.check();
    Ease scaled =
        new Ease(graph, visible.weightedGram(), visible.weightedDegrees(), SCALED_PENALTY, true);
    return List.of(
        new DiseaseOverlapFeatures(graph),
        new LncrnaOverlapFeatures(graph, visible.weightedGram()),
        new EaseFeatures(List.of(light, visible.heavyEase(), scaled)));
  }
}
