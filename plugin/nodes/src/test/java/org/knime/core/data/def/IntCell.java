package org.knime.core.data.def;

import java.util.Set;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.IntValue;
import org.knime.core.data.LongValue;

/** Test double. */
public final class IntCell extends DataCell implements DoubleValue {
  public static final DataType TYPE =
      new DataType(Set.of(IntValue.class, LongValue.class, DoubleValue.class));

  private final int value;

  public IntCell(int value) {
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
