package org.knime.node;

import java.util.function.Function;
import org.knime.core.node.NodeFactory;

public final class DefaultNode {
  private DefaultNode() {}

  public static RequireName create() {
    throw new UnsupportedOperationException();
  }

  public DefaultNode addView(Function<DefaultView.RequireViewParameters, DefaultView> view) {
    throw new UnsupportedOperationException();
  }

  public DefaultNode nodeType(NodeFactory.NodeType type) {
    throw new UnsupportedOperationException();
  }

  public DefaultNode keywords(String... keywords) {
    throw new UnsupportedOperationException();
  }

  public interface RequireName {
    RequireIcon name(String name);
  }

  public interface RequireIcon {
    RequireShortDescription icon(String path);
  }

  public interface RequireShortDescription {
    RequireFullDescription shortDescription(String text);
  }

  public interface RequireFullDescription {
    RequireSinceVersion fullDescription(String text);
  }

  public interface RequireSinceVersion {
    RequirePorts sinceVersion(int major, int minor, int revision);
  }

  public interface RequireModel {
    DefaultNode model(Function<DefaultModel.RequireModelParameters, DefaultModel> model);
  }
}
