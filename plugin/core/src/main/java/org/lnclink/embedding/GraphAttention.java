package org.lnclink.embedding;

import java.util.SplittableRandom;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.Linear;
import org.lnclink.math.neural.Parameter;
import org.lnclink.math.neural.Parameters;
import org.lnclink.runtime.Progress;
import smile.math.MathEx;

/**
 * One head of graph attention: node i takes from j in proportion to w[i,j] exp(LeakyReLU(a·z[i] +
 * b·z[j])). The similarity w is a factor because a view joins nearly every two nodes. Attention is
 * worked out a block of rows at a time, and again for the backward pass, so none is kept.
 */
final class GraphAttention implements GraphLayer {
  private static final float SLOPE = 0.2f;
  private static final int BLOCK = 256;

  private final Matrix similarity;
  private final Progress progress;
  private final Linear linear;

  /** The vectors a and b, as two rows. */
  private final Parameter scorer;

  private Matrix mapped = new Matrix(0, 0);
  private Matrix output = mapped;
  private float[] own = {};
  private float[] other = {};
  private double[] steep = {};
  private double[] shallow = {};
  private float highest;

  GraphAttention(
      Parameters parameters,
      ViewGraph graph,
      int width,
      SplittableRandom random,
      Progress progress) {
    this.progress = progress;
    similarity = graph.weights();
    linear = new Linear(parameters, width, width, random);
    scorer = parameters.matrix(Matrix.uniform(2, width, 1 / Math.sqrt(width), random));
  }

  @Override
  public Matrix forward(Matrix input, boolean fixed) {
    int size = similarity.rows();
    output = linear.forward(input);
    mapped = output.rowRange(0, size);
    Matrix scores = scorer.value().timesTransposed(mapped);
    own = scores.row(0);
    other = scores.row(1);
    highest = MathEx.max(other);
    steep = new double[size];
    shallow = new double[size];
    for (int j = 0; j < size; j++) {
      steep[j] = StrictMath.exp(other[j] - highest);
      shallow[j] = StrictMath.exp(SLOPE * (other[j] - highest));
    }
    for (int from = 0; from < size; from += BLOCK) {
      output.paste(attention(from).times(mapped), from, 0);
    }
    return output;
  }

  /** exp(LeakyReLU(x + y)) is the greater of e^x e^y and e^0.2x e^0.2y: no exponential a cell. */
  private Matrix attention(int from) {
    progress.check();
    int size = similarity.rows();
    Matrix block = similarity.rowRange(from, Math.min(size, from + BLOCK));
    float[] weights = block.data();
    double[] row = new double[size];
    for (int i = 0; i < block.rows(); i++) {
      double top = own[from + i] + highest;
      double shift = Math.max(top, SLOPE * top);
      double ofSteep = StrictMath.exp(top - shift);
      double ofShallow = StrictMath.exp(SLOPE * top - shift);
      for (int j = 0; j < size; j++) {
        row[j] = Math.max(ofSteep * steep[j], ofShallow * shallow[j]);
      }
      double sum = Double.MIN_NORMAL;
      for (int j = 0; j < size; j++) {
        row[j] *= weights[i * size + j];
        sum += row[j];
      }
      double scale = 1 / sum;
      for (int j = 0; j < size; j++) {
        weights[i * size + j] = (float) (row[j] * scale);
      }
    }
    return block;
  }

  @Override
  public Matrix backward(Matrix gradient, boolean fixed) {
    int size = similarity.rows();
    Matrix ofMapped = new Matrix(size, mapped.columns());
    Matrix ofScores = new Matrix(2, size);
    float[] scores = ofScores.data();
    for (int from = 0; from < size; from += BLOCK) {
      Matrix attention = attention(from);
      Matrix incoming = gradient.rowRange(from, from + attention.rows());
      ofMapped.addProduct(attention, true, incoming, false);
      float[] weights = attention.data();
      float[] ofWeights = incoming.timesTransposed(mapped).data();
      for (int i = 0; i < attention.rows(); i++) {
        float mean = 0;
        for (int k = 0; k < mapped.columns(); k++) {
          mean += incoming.get(i, k) * output.get(from + i, k);
        }
        float sum = 0;
        for (int j = 0; j < size; j++) {
          float sign = Math.copySign(1, own[from + i] + other[j]);
          float slope = (1 + SLOPE) / 2 + sign * (1 - SLOPE) / 2;
          float ofScore = slope * weights[i * size + j] * (ofWeights[i * size + j] - mean);
          sum += ofScore;
          scores[size + j] += ofScore;
        }
        scores[from + i] = sum;
      }
    }
    scorer.gradient().addProduct(ofScores, false, mapped, false);
    ofMapped.addProduct(ofScores, true, scorer.value(), false);
    Matrix ofLinear = gradient.copy().paste(ofMapped, 0, 0);
    if (fixed) {
      linear.backwardToWeights(ofLinear);
      return ofLinear;
    }
    return linear.backward(ofLinear);
  }
}
