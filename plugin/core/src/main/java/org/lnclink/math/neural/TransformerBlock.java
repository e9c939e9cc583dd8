package org.lnclink.math.neural;

import java.util.SplittableRandom;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Progress;

/** A pre-norm block: attention between rows, then a feed-forward network of twice the width. */
public final class TransformerBlock {
  /** About how many matrices of the input's shape a block keeps between its passes. */
  public static final int MATRICES = 50;

  private final LayerNorm attentionNorm;
  private final Attention attention;
  private final Dropout attentionDropout;
  private final LayerNorm feedForwardNorm;
  private final Linear widening;
  private final Rectifier rectifier = new Rectifier(Rectifier.LEAK);
  private final Linear narrowing;
  private final Dropout feedForwardDropout;

  /** The counts and the progress are those of {@link Attention}. */
  public TransformerBlock(
      Parameters parameters,
      int width,
      int heads,
      double dropout,
      float[] counts,
      SplittableRandom random,
      Progress progress) {
    attentionNorm = new LayerNorm(parameters, width);
    attention = new Attention(parameters, width, heads, counts, random, progress);
    attentionDropout = new Dropout(dropout, random);
    feedForwardNorm = new LayerNorm(parameters, width);
    widening = new Linear(parameters, width, 2 * width, random);
    narrowing = new Linear(parameters, 2 * width, width, random);
    feedForwardDropout = new Dropout(dropout, random);
  }

  public Matrix forward(Matrix x, boolean training) {
    Matrix attended =
        attentionDropout.forward(attention.forward(attentionNorm.forward(x)), training).add(x);
    Matrix hidden = rectifier.forward(widening.forward(feedForwardNorm.forward(attended)));
    return feedForwardDropout.forward(narrowing.forward(hidden), training).add(attended);
  }

  public Matrix backward(Matrix gradient) {
    Matrix hidden = rectifier.backward(narrowing.backward(feedForwardDropout.backward(gradient)));
    Matrix attended = feedForwardNorm.backward(widening.backward(hidden)).add(gradient);
    return attentionNorm
        .backward(attention.backward(attentionDropout.backward(attended)))
        .add(attended);
  }
}
