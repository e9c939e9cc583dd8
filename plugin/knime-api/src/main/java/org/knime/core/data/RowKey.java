package org.knime.core.data;

public final class RowKey {
  private RowKey() {}

  public static RowKey createRowKey(long index) {
    throw new UnsupportedOperationException();
  }

  public String getString() {
    throw new UnsupportedOperationException();
  }
}
