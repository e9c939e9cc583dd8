package org.lnclink.embedding;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.Linear;
import org.lnclink.math.neural.Parameter;
import org.lnclink.math.neural.Parameters;
import org.lnclink.math.neural.Rectifier;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import smile.math.MathEx;

/**
 * GCN-Attention for lncRNAs or for diseases: the views' channels, weighted by attention and fused.
 * The ReLU after the weighting is left out, since both factors are already non-negative.
 */
final class SideEncoder {
  private final GcnSettings settings;
  private final List<ViewEncoder> views = new ArrayList<>();
  private final Linear expand;
  private final Rectifier rectifier = new Rectifier(0);
  private final Linear squeeze;
  private final Parameter bias;
  private final Matrix embedding;
  private final Matrix attention;
  private final float averaging;

  /**
   * @param features each node's fixed input, which all views share
   */
  SideEncoder(
      Parameters parameters,
      List<ViewGraph> graphs,
      Matrix features,
      GcnSettings settings,
      SplittableRandom random,
      Progress progress) {
    this.settings = settings;
    int channels = graphs.size() * settings.layers();
    for (ViewGraph graph : graphs) {
      views.add(new ViewEncoder(parameters, graph, features, channels, settings, random, progress));
    }
    expand = new Linear(parameters, channels, settings.expansion() * channels, random);
    squeeze = new Linear(parameters, settings.expansion() * channels, channels, random);
    bias = parameters.vector(new Matrix(1, settings.embeddingWidth()));
    embedding = new Matrix(features.rows(), settings.embeddingWidth());
    attention = new Matrix(1, channels).fill(1);
    averaging = settings.convolution() ? 1 : 1f / channels;
  }

  /** The weight that the last forward pass gave to a view's layer. */
  float attention(int view, int layer) {
    return attention.get(0, view * settings.layers() + layer);
  }

  /** Each node's embedding, valid until the next call. */
  Matrix forward() {
    Matrix means = new Matrix(1, attention.columns());
    Parallel.run(views.size(), v -> views.get(v).forward(means.data(), v * settings.layers()));
    if (settings.attention()) {
      float[] logits = squeeze.forward(rectifier.forward(expand.forward(means))).data();
      for (int c = 0; c < logits.length; c++) {
        attention.set(0, c, (float) MathEx.sigmoid(logits[c]));
      }
    }
    embedding.fillRows(bias.value().data());
    for (int v = 0; v < views.size(); v++) {
      views.get(v).addTo(embedding, weights(), v * settings.layers());
    }
    return embedding;
  }

  private float[] weights() {
    return attention.copy().scale(averaging).data();
  }

  void backward(Matrix gradient) {
    if (settings.convolution()) {
      bias.gradient().add(Matrix.wrap(1, gradient.columns(), gradient.columnSums()));
    }
    float[] slopes = new float[attention.columns()];
    Parallel.run(
        views.size(), v -> views.get(v).backwardToWeights(gradient, slopes, v * settings.layers()));
    for (int c = 0; c < slopes.length; c++) {
      slopes[c] *= averaging * attention.get(0, c) * (1 - attention.get(0, c));
    }
    Matrix ofLogits = Matrix.wrap(1, slopes.length, slopes);
    float[] ofMeans =
        settings.attention()
            ? expand.backward(rectifier.backward(squeeze.backward(ofLogits))).data()
            : new float[slopes.length];
    Parallel.run(
        views.size(), v -> views.get(v).backward(weights(), ofMeans, v * settings.layers()));
  }
}
