package org.knime.core.data;

import java.util.Enumeration;
import java.util.Map;

public final class DataColumnProperties {
  public DataColumnProperties(Map<String, String> content) {}

  public Enumeration<String> properties() {
    throw new UnsupportedOperationException();
  }

  public String getProperty(String key) {
    throw new UnsupportedOperationException();
  }
}
