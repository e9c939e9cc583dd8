package org.knime.core.data;

/** Test double. */
public record RowKey(String getString) {
  public static RowKey createRowKey(long index) {
    return new RowKey("Row" + index);
  }
}
