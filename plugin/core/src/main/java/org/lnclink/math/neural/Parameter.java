package org.lnclink.math.neural;

import org.lnclink.math.linalg.Matrix;

/**
 * Trainable values, and the gradient that backward passes have added up for them.
 *
 * @param decays whether weight decay applies
 */
public record Parameter(Matrix value, Matrix gradient, boolean decays) {}
