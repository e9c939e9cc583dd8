package org.lnclink.data;

import java.util.Arrays;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;

/** One row of features for each name. All rows have the same width. */
public record Vectors(Names names, float[][] rows) {
  public Vectors {
    if (rows.length != names.size()
        || Arrays.stream(rows).anyMatch(row -> row.length != rows[0].length)) {
      throw new IllegalArgumentException("Each name needs a row of the same width.");
    }
  }

  public int width() {
    return rows.length == 0 ? 0 : rows[0].length;
  }

  /**
   * The rows in the order of other names, with zeros for a name that is not here. {@link
   * Provenance.Builder#join} counts such names.
   */
  public float[][] on(Names wanted) {
    float[] zeros = new float[width()];
    return Arrays.stream(wanted.positionsIn(names))
        .mapToObj(position -> position == Names.ABSENT ? zeros : rows[position])
        .toArray(float[][]::new);
  }

  public Fields fields() {
    return new Fields().put("names", names).put("rows", rows);
  }

  public static Vectors from(Fields fields) {
    return new Vectors(fields.names("names"), fields.floatRows("rows"));
  }
}
