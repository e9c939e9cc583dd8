package org.knime.core.data;

/** Test double. */
public abstract class DataCell implements DataValue {
  public boolean isMissing() {
    return this == DataType.getMissingCell();
  }

  @Override
  public abstract String toString();
}
