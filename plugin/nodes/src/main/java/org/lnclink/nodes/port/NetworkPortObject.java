package org.lnclink.nodes.port;

import org.lnclink.data.Network;
import org.lnclink.provenance.Value;

public final class NetworkPortObject extends ValuePortObject {
  NetworkPortObject(Value value) {
    super(value);
  }

  public static final class Serializer extends ValueSerializer<NetworkPortObject> {
    public Serializer() {
      super(Network.class, NetworkPortObject::new);
    }
  }
}
