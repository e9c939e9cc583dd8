package org.lnclink.model.ranker.source.diseases;

import static org.lnclink.model.ranker.feature.FeatureGroup.ratio;

import java.util.List;
import java.util.stream.IntStream;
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
  private final List<Place> places;
  private final int[] unlinked;

  /** A disease's similarities to the more and the less typical ones, which no link changes. */
  record Place(Moments more, Moments less) {
    static final Place NONE = new Place(new Moments(), new Moments());

    static Place of(Disease disease, List<Disease> all) {
      Place place = new Place(new Moments(), new Moments());
      for (int k = 0; k < all.size(); k++) {
        float similarity = disease.similarity()[k];
        if (similarity > 0) {
          boolean typical = all.get(k).meanSimilarity() > disease.meanSimilarity();
          (typical ? place.more : place.less).add(similarity);
        }
      }
      return place;
    }
  }

  PositionFeatures(Graph graph, List<Place> places) {
    this.places = places;
    unlinked = IntStream.range(0, places.size()).filter(k -> graph.degrees[k] == 0).toArray();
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
    Place place = disease.isNew() ? Place.NONE : places.get(disease.column());
    Moments more = place.more();
    Moments less = place.less();
    Moments empty = new Moments();
    for (int at = 0; !disease.isNew() && at < unlinked.length; at++) {
      empty.add(Math.max(0, disease.similarity()[unlinked[at]]));
    }
    float[] values = new float[names().size()];
    Row own = new Row(values, 0);
    own.add(more.greatest).add(less.greatest).log(more.fourths).log(less.fourths);
    own.add(empty.greatest).add(ratio(empty.fourths, more.fourths + less.fourths));
    return (lncrna, row) -> row.addAll(values);
  }
}
