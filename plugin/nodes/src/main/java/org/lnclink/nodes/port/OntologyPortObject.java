package org.lnclink.nodes.port;

import org.lnclink.data.Ontology;
import org.lnclink.provenance.Value;

public final class OntologyPortObject extends ValuePortObject {
  OntologyPortObject(Value value) {
    super(value);
  }

  public static final class Serializer extends ValueSerializer<OntologyPortObject> {
    public Serializer() {
      super(Ontology.class, OntologyPortObject::new);
    }
  }
}
