package org.knime.core.data.image.png;

import org.knime.core.data.DataType;
import org.knime.core.data.image.ImageContent;

public class PNGImageContent implements ImageContent {
  public static final DataType TYPE = null;

  public PNGImageContent(byte[] png) {}
}
