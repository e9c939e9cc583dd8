package org.knime.core.data.def;

import java.util.Set;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;

/** Test double. */
public final class StringCell extends DataCell {
  public static final DataType TYPE = new DataType(Set.of());

  private final String value;

  public StringCell(String value) {
    this.value = value;
  }

  @Override
  public String toString() {
    return value;
  }
}
