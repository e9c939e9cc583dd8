package org.knime.core.data;

import java.util.Map;

/** Test double. */
public final class DataColumnSpecCreator {
  private final String name;
  private final DataType type;
  private DataColumnProperties properties = new DataColumnProperties(Map.of());

  public DataColumnSpecCreator(String name, DataType type) {
    this.name = name;
    this.type = type;
  }

  public void setProperties(DataColumnProperties properties) {
    this.properties = properties;
  }

  public DataColumnSpec createSpec() {
    return new DataColumnSpec(name, type, properties);
  }
}
