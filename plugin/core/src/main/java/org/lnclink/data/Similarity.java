package org.lnclink.data;

import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;

/**
 * How alike each two lncRNAs, or each two diseases, are.
 *
 * @param view what is compared, such as "semantic" or "GIP"
 * @param values a symmetric matrix of non-negative numbers, in the order of the names
 */
public record Similarity(
    Side side, String view, Names names, float[][] values, Provenance provenance) implements Value {
  public Similarity {
    if (values.length != names.size()) {
      throw new IllegalArgumentException("Each name needs a row.");
    }
  }

  /**
   * The matrix in the order of other names. A name that is not here is like itself alone. {@link
   * Provenance.Builder#join} counts such names.
   */
  public float[][] on(Names wanted) {
    if (wanted.equals(names)) {
      return values;
    }
    int[] position = wanted.positionsIn(names);
    Memory.requireMatrices(
        "The " + side.noun() + " similarity", 1, position.length, position.length);
    float[][] aligned = new float[position.length][position.length];
    for (int i = 0; i < position.length; i++) {
      if (position[i] == Names.ABSENT) {
        aligned[i][i] = 1;
        continue;
      }
      float[] row = values[position[i]];
      for (int j = 0; j < position.length; j++) {
        aligned[i][j] = position[j] == Names.ABSENT ? 0 : row[position[j]];
      }
    }
    return aligned;
  }

  /** This similarity, if it is of the side that an input needs. */
  public Similarity require(Side wanted) {
    if (side != wanted) {
      throw InputException.of(
          "The %s similarity compares %ss, but this input needs one that compares %ss.",
          view, side.noun(), wanted.noun());
    }
    return this;
  }

  @Override
  public Fields fields() {
    return new Fields()
        .put("side", side.name())
        .put("view", view)
        .put("names", names)
        .put("values", values)
        .put("provenance", provenance.fields());
  }

  public static Similarity from(Fields fields) {
    return new Similarity(
        Side.valueOf(fields.text("side")),
        fields.text("view"),
        fields.names("names"),
        fields.floatRows("values"),
        Provenance.from(fields.part("provenance")));
  }
}
