package org.lnclink.embedding;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.Linear;
import org.lnclink.math.neural.Parameters;

/**
 * A linear map of the neighbours' weighted sum. GraphSAGE adds a map of the node's own features.
 */
final class GraphConvolution implements GraphLayer {
  private final ViewGraph graph;
  private final Linear ofNeighbours;
  private final @Nullable Linear ofSelf;
  private final Matrix gathered;
  private Matrix inputGradient = new Matrix(0, 0);
  private boolean started;

  GraphConvolution(
      Parameters parameters, ViewGraph graph, int width, boolean sage, SplittableRandom random) {
    this.graph = graph;
    ofNeighbours = new Linear(parameters, width, width, random);
    ofSelf = sage ? new Linear(parameters, width, width, random) : null;
    gathered = new Matrix(graph.groups(), width);
  }

  @Override
  public Matrix forward(Matrix input, boolean fixed) {
    if (!fixed || !started) {
      graph.propagate(input, false, gathered);
      started = true;
    }
    Matrix output = ofNeighbours.forward(gathered);
    return ofSelf == null ? output : output.add(ofSelf.forward(input));
  }

  @Override
  public Matrix backward(Matrix gradient, boolean fixed) {
    if (fixed) {
      ofNeighbours.backwardToWeights(gradient);
      if (ofSelf != null) {
        ofSelf.backwardToWeights(gradient);
      }
      return inputGradient;
    }
    inputGradient = Matrix.reuse(inputGradient, gathered.rows(), gathered.columns());
    graph.propagate(ofNeighbours.backward(gradient), true, inputGradient);
    return ofSelf == null ? inputGradient : inputGradient.add(ofSelf.backward(gradient));
  }
}
