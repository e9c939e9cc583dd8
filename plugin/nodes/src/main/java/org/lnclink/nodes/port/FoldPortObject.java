package org.lnclink.nodes.port;

import org.lnclink.provenance.Value;
import org.lnclink.split.Fold;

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
