package org.lnclink.nodes.port;

import org.lnclink.model.Model;
import org.lnclink.provenance.Value;

public final class ModelPortObject extends ValuePortObject {
  ModelPortObject(Value value) {
    super(value);
  }

  public static final class Serializer extends ValueSerializer<ModelPortObject> {
    public Serializer() {
      super(Model.class, ModelPortObject::new);
    }
  }
}
