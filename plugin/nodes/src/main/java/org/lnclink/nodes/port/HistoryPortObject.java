package org.lnclink.nodes.port;

import org.lnclink.provenance.Value;
import org.lnclink.store.History;

public final class HistoryPortObject extends ValuePortObject {
  HistoryPortObject(Value value) {
    super(value);
  }

  public static final class Serializer extends ValueSerializer<HistoryPortObject> {
    public Serializer() {
      super(History.class, HistoryPortObject::new);
    }
  }
}
