package org.lnclink.nodes.port;

import java.util.List;
import java.util.function.Function;
import org.knime.core.node.port.PortObject;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.biology.Biology;
import org.lnclink.model.Model;
import org.lnclink.provenance.Value;
import org.lnclink.split.Fold;
import org.lnclink.store.History;

/** Which port object carries which value. Each is also a portType in plugin.xml. */
public final class Ports {
  private record Kind(
      Class<? extends Value> value,
      Class<? extends PortObject> port,
      Function<Value, PortObject> wrapper) {}

  private static final List<Kind> KINDS =
      List.of(
          new Kind(Network.class, NetworkPortObject.class, NetworkPortObject::new),
          new Kind(Ontology.class, OntologyPortObject.class, OntologyPortObject::new),
          new Kind(Similarity.class, SimilarityPortObject.class, SimilarityPortObject::new),
          new Kind(Embedding.class, EmbeddingPortObject.class, EmbeddingPortObject::new),
          new Kind(Model.class, ModelPortObject.class, ModelPortObject::new),
          new Kind(Fold.class, FoldPortObject.class, FoldPortObject::new),
          new Kind(Biology.class, BiologyPortObject.class, BiologyPortObject::new),
          new Kind(History.class, HistoryPortObject.class, HistoryPortObject::new));

  private Ports() {}

  public static Class<? extends PortObject> carrying(Class<?> value) {
    return value == Value.class ? PortObject.class : kind(value).port();
  }

  /** The name of the port type that carries such a value, such as "Model". */
  public static String name(Class<?> value) {
    return kind(value).value().getSimpleName();
  }

  public static PortObject wrap(Value value) {
    return kind(value.getClass()).wrapper().apply(value);
  }

  private static Kind kind(Class<?> value) {
    return KINDS.stream()
        .filter(kind -> kind.value().isAssignableFrom(value))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("No port carries " + value));
  }
}
