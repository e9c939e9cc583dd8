package org.knime.node;

import org.knime.core.node.ConfigurableNodeFactory;
import org.knime.core.node.NodeModel;
import org.knime.core.webui.node.dialog.NodeDialog;
import org.knime.core.webui.node.view.NodeView;

public abstract class DefaultNodeFactory extends ConfigurableNodeFactory<NodeModel> {
  protected DefaultNodeFactory(DefaultNode node) {
    super(true);
  }

  public final NodeDialog createNodeDialog() {
    throw new UnsupportedOperationException();
  }

  public final NodeView createNodeView(NodeModel model) {
    throw new UnsupportedOperationException();
  }
}
