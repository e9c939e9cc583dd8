package org.knime.core.node;

public abstract class NodeFactory<T extends NodeModel> {
  public enum NodeType {
    Source,
    Learner,
    Predictor,
    Manipulator,
    Visualizer,
    LoopStart,
    LoopEnd
  }

  public synchronized void init() {
    throw new UnsupportedOperationException();
  }

  protected NodeDescription createNodeDescription() {
    throw new UnsupportedOperationException();
  }

  protected int getNrNodeViews() {
    throw new UnsupportedOperationException();
  }

  public NodeView<T> createNodeView(int index, T model) {
    throw new UnsupportedOperationException();
  }

  protected boolean hasDialog() {
    throw new UnsupportedOperationException();
  }
}
