package org.lnclink.nodes.port;

import org.lnclink.data.biology.Biology;
import org.lnclink.provenance.Value;

public final class BiologyPortObject extends ValuePortObject {
  BiologyPortObject(Value value) {
    super(value);
  }

  public static final class Serializer extends ValueSerializer<BiologyPortObject> {
    public Serializer() {
      super(Biology.class, BiologyPortObject::new);
    }
  }
}
