package org.lnclink.embedding;

import org.lnclink.math.linalg.Matrix;

/** A layer over the groups of a {@link ViewGraph}, without its activation. */
interface GraphLayer {
  /**
   * @param fixed whether this input is the same at every call, and needs no gradient
   */
  Matrix forward(Matrix input, boolean fixed);

  /** Adds to the parameters' gradients, and returns the input's unless that was fixed. */
  Matrix backward(Matrix gradient, boolean fixed);
}
