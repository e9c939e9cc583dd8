package org.knime.core.data;

public final class DataColumnSpec {
  private DataColumnSpec() {}

  public String getName() {
    throw new UnsupportedOperationException();
  }

  public DataType getType() {
    throw new UnsupportedOperationException();
  }

  public DataColumnProperties getProperties() {
    throw new UnsupportedOperationException();
  }
}
