package org.knime.core.data;

public final class DataColumnSpecCreator {
  public DataColumnSpecCreator(String name, DataType type) {}

  public void setProperties(DataColumnProperties properties) {}

  public DataColumnSpec createSpec() {
    throw new UnsupportedOperationException();
  }
}
