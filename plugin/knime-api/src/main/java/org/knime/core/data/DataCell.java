package org.knime.core.data;

public abstract class DataCell implements DataValue {
  public boolean isMissing() {
    throw new UnsupportedOperationException();
  }

  @Override
  public abstract String toString();
}
