package org.lnclink.model.ranker.source.diseases;

import static org.lnclink.model.ranker.feature.FeatureGroup.ratio;

import java.util.List;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.Graph;
import org.lnclink.model.ranker.feature.Moments;

/**
 * Where the disease lies among all diseases, which tells a broad one that is never reported from a
 * specific one whose links are missing. New diseases get zeros: their head has so few diseases to
 * learn from that it would know them by these numbers.
 */
final class PositionFeatures implements FeatureGroup {
  private final Graph graph;
  private final Diseases diseases;

  PositionFeatures(Graph graph, Diseases diseases) {
    this.graph = graph;
    this.diseases = diseases;
  }

  @Override
  public String title() {
    return "disease position";
  }

  @Override
  public List<String> names() {
    return List.of(
        "nearest more typical disease",
        "nearest less typical disease",
        "closeness to more typical diseases",
        "closeness to less typical diseases",
        "nearest disease without links",
        "share of closeness to diseases without links");
  }

  @Override
  public Column column(Disease disease) {
    Moments more = new Moments();
    Moments less = new Moments();
    Moments unlinked = new Moments();
    for (int k = 0; !disease.isNew() && k < diseases.size(); k++) {
      float similarity = disease.similarity()[k];
      if (similarity > 0) {
        (diseases.get(k).meanSimilarity() > disease.meanSimilarity() ? more : less).add(similarity);
        if (graph.degrees[k] == 0) {
          unlinked.add(similarity);
        }
      }
    }
    float[] values = new float[names().size()];
    Row own = new Row(values, 0);
    own.add(more.greatest).add(less.greatest).log(more.fourths).log(less.fourths);
    own.add(unlinked.greatest).add(ratio(unlinked.fourths, more.fourths + less.fourths));
    return (lncrna, row) -> row.addAll(values);
  }
}
