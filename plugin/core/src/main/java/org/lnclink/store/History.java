package org.lnclink.store;

import org.lnclink.elements.Fields;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;

/** The provenance of a result that cannot carry its own, such as a table, in storable form. */
public record History(Provenance provenance) implements Value {
  @Override
  public Fields fields() {
    return new Fields().put("provenance", provenance.fields());
  }

  public static History from(Fields fields) {
    return new History(Provenance.from(fields.part("provenance")));
  }
}
