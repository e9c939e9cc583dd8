package org.lnclink.nodes.port;

import org.lnclink.data.Embedding;
import org.lnclink.provenance.Value;

public final class EmbeddingPortObject extends ValuePortObject {
  EmbeddingPortObject(Value value) {
    super(value);
  }

  public static final class Serializer extends ValueSerializer<EmbeddingPortObject> {
    public Serializer() {
      super(Embedding.class, EmbeddingPortObject::new);
    }
  }
}
