package org.knime.core.node.port.image;

import javax.swing.JComponent;
import org.knime.core.data.DataType;
import org.knime.core.node.port.PortObjectSpec;

public final class ImagePortObjectSpec implements PortObjectSpec {
  public ImagePortObjectSpec(DataType type) {}

  @Override
  public JComponent[] getViews() {
    throw new UnsupportedOperationException();
  }
}
