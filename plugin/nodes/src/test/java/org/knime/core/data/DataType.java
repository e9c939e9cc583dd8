package org.knime.core.data;

import java.util.Set;

/** Test double. */
public record DataType(Set<Class<? extends DataValue>> values) {
  private static final DataCell MISSING =
      new DataCell() {
        @Override
        public String toString() {
          return "?";
        }
      };

  public static DataCell getMissingCell() {
    return MISSING;
  }

  public boolean isCompatible(Class<? extends DataValue> value) {
    return values.contains(value);
  }
}
