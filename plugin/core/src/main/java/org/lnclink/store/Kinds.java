package org.lnclink.store;

import java.util.List;
import java.util.function.Function;
import org.lnclink.data.Embedding;
import org.lnclink.data.Fields;
import org.lnclink.data.InputException;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.Value;
import org.lnclink.evaluation.Fold;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.model.baseline.RandomWalkModel;
import org.lnclink.model.ranker.RankerModel;
import org.lnclink.model.stack.StackModel;
import org.lnclink.model.transformer.TransformerModel;

/** Every kind of value that can be stored. A tag is permanent; a class may be renamed. */
final class Kinds {
  private record Kind(String tag, Class<? extends Value> type, Function<Fields, Value> reader) {}

  private static final List<Kind> ALL =
      List.of(
          new Kind("network", Network.class, Network::from),
          new Kind("ranker", RankerModel.class, RankerModel::from),
          new Kind("fold", Fold.class, Fold::from),
          new Kind("degree", DegreeProduct.class, DegreeProduct::from),
          new Kind("random-walk", RandomWalkModel.class, RandomWalkModel::from),
          new Kind("ontology", Ontology.class, Ontology::from),
          new Kind("history", History.class, History::from),
          new Kind("nagtlda", TransformerModel.class, TransformerModel::from),
          new Kind("magcnse", StackModel.class, StackModel::from),
          new Kind("similarity", Similarity.class, Similarity::from),
          new Kind("embedding", Embedding.class, Embedding::from));

  private Kinds() {}

  static String tag(Value value) {
    return ALL.stream()
        .filter(kind -> kind.type().isInstance(value))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("No stored form for " + value.getClass()))
        .tag();
  }

  static Value read(String tag, Fields fields) {
    return ALL.stream()
        .filter(kind -> kind.tag().equals(tag))
        .findFirst()
        .orElseThrow(
            () ->
                InputException.of(
                    "The stored value is a \"%s\", from a newer LncLink. Update LncLink to open it.",
                    tag))
        .reader()
        .apply(fields);
  }
}
