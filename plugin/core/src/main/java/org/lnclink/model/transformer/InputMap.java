package org.lnclink.model.transformer;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.Dropout;
import org.lnclink.math.neural.Linear;
import org.lnclink.math.neural.Parameters;

/**
 * Brings fixed features to the network's width: dropout, then a linear map for each block of rows
 * (equation 22). A block without columns gives zeros.
 */
final class InputMap {
  private record Part(Matrix features, int firstRow, Dropout dropout, Linear map, Matrix slopes) {}

  private final List<Part> parts = new ArrayList<>();
  private final Matrix output;

  InputMap(
      Parameters parameters,
      List<Matrix> blocks,
      int width,
      double dropout,
      SplittableRandom random) {
    int rows = 0;
    for (Matrix block : blocks) {
      if (block.columns() > 0) {
        Linear map = new Linear(parameters, block.columns(), width, random);
        Matrix slopes = new Matrix(block.rows(), width);
        parts.add(new Part(block, rows, new Dropout(dropout, random), map, slopes));
      }
      rows += block.rows();
    }
    output = new Matrix(rows, width);
  }

  boolean isEmpty() {
    return parts.isEmpty();
  }

  Matrix forward(boolean training) {
    output.fill(0);
    for (Part part : parts) {
      Matrix kept = part.dropout().forward(part.features(), training);
      output.paste(part.map().forward(kept), part.firstRow(), 0);
    }
    return output;
  }

  /** Takes its gradient from the columns that start at an offset. */
  void backward(Matrix gradient, int offset) {
    for (Part part : parts) {
      part.map().backwardToWeights(part.slopes().cut(gradient, part.firstRow(), offset));
    }
  }
}
