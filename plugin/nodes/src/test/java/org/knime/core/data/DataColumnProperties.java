package org.knime.core.data;

import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;

/** Test double. */
public record DataColumnProperties(Map<String, String> content) {
  public Enumeration<String> properties() {
    return Collections.enumeration(content.keySet());
  }

  public String getProperty(String key) {
    return content.get(key);
  }
}
