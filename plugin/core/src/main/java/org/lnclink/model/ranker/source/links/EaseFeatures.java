package org.lnclink.model.ranker.source.links;

import java.util.Arrays;
import java.util.List;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.Ease;
import org.lnclink.model.ranker.feature.FeatureGroup;

/**
 * What ridge regressions on the other diseases, or on the other lncRNAs, predict for the pair.
 *
 * <p>By disease it is −Σ_k A[i,k] G[k,j] / G[j,j]. By lncRNA it is −λ Σ_k A[i,k] G[k,j] / (1 − w
 * aᵀGa), where a is row i and w its weight.
 */
final class EaseFeatures implements FeatureGroup {
  private final List<Ease> regressions;

  EaseFeatures(List<Ease> regressions) {
    this.regressions = regressions;
  }

  @Override
  public String title() {
    return "EASE";
  }

  @Override
  public List<String> names() {
    return List.of(
        "EASE by disease, light penalty",
        "EASE by lncRNA, light penalty",
        "EASE by disease, heavy penalty",
        "EASE by lncRNA, heavy penalty",
        "EASE by disease, scaled rows",
        "EASE by lncRNA, scaled rows");
  }

  @Override
  public Column column(Disease disease) {
    float[][] weights = new float[regressions.size()][];
    Arrays.setAll(weights, r -> regressions.get(r).weights(disease));
    return (lncrna, row) -> {
      for (int r = 0; r < weights.length; r++) {
        Ease ease = regressions.get(r);
        float byDisease = ease.predict(lncrna, weights[r]);
        // (AAᵀ + λI)⁻¹A = AG, so the two sides differ only in the diagonal that they divide by.
        float byLncrna =
            byDisease == 0
                ? 0
                : byDisease * ease.diagonal[disease.column()] / ease.lncrnaDiagonal[lncrna];
        row.log(20 * byDisease).log(20 * byLncrna);
      }
    };
  }
}
