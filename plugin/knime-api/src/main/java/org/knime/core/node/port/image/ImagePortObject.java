package org.knime.core.node.port.image;

import javax.swing.JComponent;
import org.knime.core.data.image.ImageContent;
import org.knime.core.node.port.PortObject;

public class ImagePortObject implements PortObject {
  public ImagePortObject(ImageContent content, ImagePortObjectSpec spec) {}

  @Override
  public ImagePortObjectSpec getSpec() {
    throw new UnsupportedOperationException();
  }

  @Override
  public String getSummary() {
    throw new UnsupportedOperationException();
  }

  @Override
  public JComponent[] getViews() {
    throw new UnsupportedOperationException();
  }
}
