package org.lnclink.model.ranker.source;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.Features;
import org.lnclink.model.ranker.feature.Visible;
import org.lnclink.model.ranker.source.diseases.Diseases;
import org.lnclink.model.ranker.source.links.LinkSource;
import org.lnclink.model.ranker.source.lncrnas.Lncrnas;
import org.lnclink.model.ranker.source.papers.Literature;
import org.lnclink.runtime.Progress;

/**
 * Everything that features are computed from.
 *
 * @param coreSize how many diseases {@link Ease} regresses on, at most
 */
public record RankerInputs(
    Network network, Literature literature, Lncrnas lncrnas, Diseases diseases, int coreSize) {
  private static final int CORE_SIZE = 800;

  public RankerInputs(Network network, Lncrnas lncrnas, Diseases diseases) {
    this(network, new Literature(network), lncrnas, diseases, CORE_SIZE);
  }

  /** Stored heads know features by their place, so a new source goes at the end. */
  public Features features(Cells visible, int now, Progress progress) {
    return new Features(
        List.of(new LinkSource(), diseases, lncrnas, literature),
        Visible.of(visible, now, coreSize),
        progress);
  }

  /** Whether any disease that has links is like this one at all. */
  public boolean isLikeAnyLinked(Disease disease) {
    return IntStream.range(0, diseases.size())
        .anyMatch(k -> disease.similarity()[k] > 0 && network.cells().inColumn(k).length > 0);
  }

  public Fields fields() {
    return new Fields()
        .put("network", network.fields())
        .put("lncrnas", lncrnas.fields())
        .put("diseases", diseases.fields())
        .put("coreSize", coreSize);
  }

  /** With {@link #ontologyIn}, all of these fields that biology has to wait for. */
  public static Network networkIn(Fields fields) {
    return Network.from(fields.part("network"));
  }

  public static @Nullable Ontology ontologyIn(Fields fields, Network network) {
    return network.vocabulary().ontologyIn(fields.part("diseases"));
  }

  public static RankerInputs from(Fields fields, Network network) {
    return new RankerInputs(
        network,
        new Literature(network),
        Lncrnas.from(fields.part("lncrnas")),
        Diseases.from(fields.part("diseases"), network),
        fields.has("coreSize") ? fields.integer("coreSize") : Integer.MAX_VALUE);
  }
}
