package org.lnclink.nodes.port;

import org.lnclink.data.Value;
import org.lnclink.evaluation.Fold;

public final class FoldPortObject extends ValuePortObject {
  FoldPortObject(Value value) {
    super(value);
  }

  public static final class Serializer extends ValueSerializer<FoldPortObject> {
    public Serializer() {
      super(Fold.class, FoldPortObject::new);
    }
  }
}
