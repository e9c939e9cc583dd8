package org.lnclink.math.neural;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.lnclink.math.linalg.Matrix;

/** All that a network trains. Layers add their own as they are made. */
public final class Parameters {
  private final List<Parameter> all = new ArrayList<>();

  /** Adds weights, which decay. */
  public Parameter matrix(Matrix initial) {
    return add(initial, true);
  }

  /** Adds biases or gains, which do not decay. */
  public Parameter vector(Matrix initial) {
    return add(initial, false);
  }

  public List<Parameter> all() {
    return Collections.unmodifiableList(all);
  }

  private Parameter add(Matrix initial, boolean decays) {
    Parameter parameter =
        new Parameter(initial, new Matrix(initial.rows(), initial.columns()), decays);
    all.add(parameter);
    return parameter;
  }
}
