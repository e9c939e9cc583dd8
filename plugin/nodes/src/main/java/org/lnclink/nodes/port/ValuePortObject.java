package org.lnclink.nodes.port;

import javax.swing.JComponent;
import org.knime.core.node.port.PortObject;
import org.lnclink.provenance.Value;
import org.lnclink.report.page.ValueSizes;

/** A value on a port. KNIME tells port types apart by class, so each kind has a subclass. */
public abstract class ValuePortObject implements PortObject {
  private final Value value;

  ValuePortObject(Value value) {
    this.value = value;
  }

  public final Value value() {
    return value;
  }

  @Override
  public final ValueSpec getSpec() {
    return ValueSpec.of(value);
  }

  @Override
  public final String getSummary() {
    return ValueSizes.summary(value);
  }

  @Override
  public final JComponent[] getViews() {
    return new JComponent[0];
  }
}
