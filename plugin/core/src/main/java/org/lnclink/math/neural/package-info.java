/**
 * Matrices over ND4J's OpenBLAS, the layers that Deeplearning4j lacks, and a way to train its
 * feed-forward networks.
 *
 * <p>A layer owns the matrix that it returns, which is valid until its next call. It remembers its
 * last input, and its backward pass adds to the gradients of its parameters.
 *
 * <p>Java 17 vectorises a loop only if its body is short, holds no sum, and reaches every array at
 * the same index. The hot loops here are cut to that form.
 */
package org.lnclink.math.neural;
