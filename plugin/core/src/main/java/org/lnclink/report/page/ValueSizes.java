package org.lnclink.report.page;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.RnaType;
import org.lnclink.data.Similarity;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.BiologyValue;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.Words;
import org.lnclink.split.Fold;

/** How large any value is, at no cost. */
public final class ValueSizes {
  private ValueSizes() {}

  /** One line, such as "Ontology Parser; Terms: 6,930". */
  public static String summary(Value value) {
    return value.provenance().last().stage()
        + of(value).stream()
            .map(tile -> "; " + tile.what() + ": " + tile.value())
            .collect(Collectors.joining());
  }

  static List<Tile> of(Value value) {
    String rnas = RnaType.noun(value.provenance(), Side.LNCRNA) + "s";
    Function<Side, String> plural = side -> side == Side.DISEASE ? "Diseases" : rnas;
    if (value instanceof Network network) {
      return List.of(
          new Tile(rnas, network.lncrnas().size()),
          new Tile("Diseases", network.diseases().size()),
          new Tile("Known links", network.cells().size()));
    } else if (value instanceof Model model) {
      return of(model.network());
    } else if (value instanceof Ontology ontology) {
      return List.of(new Tile("Terms", ontology.size()));
    } else if (value instanceof Similarity similarity) {
      return List.of(
          new Tile(plural.apply(similarity.side()), similarity.names().size()),
          new Tile("View", similarity.view()));
    } else if (value instanceof Embedding embedding) {
      return embedding.sides().entrySet().stream()
          .map(
              side ->
                  new Tile(
                      plural.apply(side.getKey()) + " × features",
                      Words.format(
                          "%,d × %,d", side.getValue().names().size(), side.getValue().width())))
          .toList();
    } else if (value instanceof Fold fold) {
      return List.of(
          new Tile("Fold", fold.name()),
          new Tile("Training links", fold.training().cells().size()),
          new Tile("Test links", fold.exam().hidden().size()),
          new Tile("Unknown pairs against them", fold.exam().negativeCount()));
    } else if (value instanceof Biology biology) {
      return List.of(
          new Tile(
              "Tables",
              biology.tables().stream()
                  .map(BiologyValue::title)
                  .collect(Collectors.joining(", "))));
    }
    return List.of();
  }
}
