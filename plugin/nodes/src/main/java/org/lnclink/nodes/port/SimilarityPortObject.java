package org.lnclink.nodes.port;

import org.lnclink.data.Similarity;
import org.lnclink.provenance.Value;

public final class SimilarityPortObject extends ValuePortObject {
  SimilarityPortObject(Value value) {
    super(value);
  }

  public static final class Serializer extends ValueSerializer<SimilarityPortObject> {
    public Serializer() {
      super(Similarity.class, SimilarityPortObject::new);
    }
  }
}
