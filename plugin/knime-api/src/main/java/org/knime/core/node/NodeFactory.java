package org.knime.core.node;

public abstract class NodeFactory<T extends NodeModel> {
  public enum NodeType {
    Source,
    Learner,
    Predictor,
    Manipulator,
    Visualizer
  }
}
