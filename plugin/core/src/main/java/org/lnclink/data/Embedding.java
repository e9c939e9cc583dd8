package org.lnclink.data;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.InputException;

/**
 * Feature vectors for lncRNAs, diseases or both. The two sides may differ in width.
 *
 * @param kind what made them, such as "NAFS global" or "SDNE"
 */
public record Embedding(String kind, Map<Side, Vectors> sides, Provenance provenance)
    implements Value {
  public Embedding {
    sides = Collections.unmodifiableMap(new EnumMap<>(sides));
  }

  public static Embedding of(String kind, Vectors lncrnas, Vectors diseases, Provenance made) {
    return new Embedding(kind, Map.of(Side.LNCRNA, lncrnas, Side.DISEASE, diseases), made);
  }

  public boolean has(Side side) {
    return sides.containsKey(side);
  }

  public Vectors vectors(Side side) {
    Vectors vectors = sides.get(side);
    if (vectors == null) {
      throw InputException.of("The %s embedding has no %s vectors.", kind, side.noun());
    }
    return vectors;
  }

  @Override
  public Fields fields() {
    Fields fields = new Fields().put("kind", kind);
    sides.forEach((side, vectors) -> fields.put(side.column(), vectors.fields()));
    return fields.put("provenance", provenance.fields());
  }

  public static Embedding from(Fields fields) {
    Map<Side, Vectors> sides = new EnumMap<>(Side.class);
    for (Side side : Side.values()) {
      if (fields.has(side.column())) {
        sides.put(side, Vectors.from(fields.part(side.column())));
      }
    }
    return new Embedding(fields.text("kind"), sides, Provenance.from(fields.part("provenance")));
  }
}
