package org.knime.core.data.def;

import java.util.Set;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;

/** Test double. */
public final class DoubleCell extends DataCell implements DoubleValue {
  public static final DataType TYPE = new DataType(Set.of(DoubleValue.class));

  private final double value;

  public DoubleCell(double value) {
    this.value = value;
  }

  @Override
  public double getDoubleValue() {
    return value;
  }

  @Override
  public String toString() {
    return String.valueOf(value);
  }
}
