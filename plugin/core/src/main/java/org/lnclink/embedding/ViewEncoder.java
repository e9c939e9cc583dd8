package org.lnclink.embedding;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.Parameter;
import org.lnclink.math.neural.Parameters;
import org.lnclink.math.neural.Rectifier;
import org.lnclink.runtime.Progress;
import smile.math.MathEx;

/**
 * The graph layers of one view, and their part of the convolution. A filter spans all channels of a
 * node, so it is a sum of one linear map for each channel, which is applied here, on groups.
 */
final class ViewEncoder {
  private final ViewGraph graph;
  private final Matrix input;
  private final Matrix shares;
  private final Progress progress;
  private final List<GraphLayer> layers = new ArrayList<>();
  private final List<Rectifier> rectifiers = new ArrayList<>();

  /** One for each layer, or none without the convolution. */
  private final List<Parameter> filters = new ArrayList<>();

  private final Matrix[] channels;
  private final Matrix[] filtered;
  private final Matrix fused;
  private final Matrix channelGradient;

  ViewEncoder(
      Parameters parameters,
      ViewGraph graph,
      Matrix features,
      int channelsOfSide,
      GcnSettings settings,
      SplittableRandom random,
      Progress progress) {
    this.graph = graph;
    this.progress = progress;
    input = graph.means(features);
    shares = graph.shares();
    int width = settings.width();
    for (int k = 0; k < settings.layers(); k++) {
      layers.add(
          switch (settings.layer()) {
            case GCN -> new GraphConvolution(parameters, graph, width, false, random);
            case GRAPH_SAGE -> new GraphConvolution(parameters, graph, width, true, random);
            case GAT -> new GraphAttention(parameters, graph, width, random, progress);
          });
      rectifiers.add(new Rectifier(0));
      if (settings.convolution()) {
        double bound = 1 / Math.sqrt((double) channelsOfSide * width);
        filters.add(parameters.matrix(Matrix.uniform(width, settings.filters(), bound, random)));
      }
    }
    channels = new Matrix[layers.size()];
    filtered = new Matrix[layers.size()];
    fused = new Matrix(graph.groups(), settings.embeddingWidth());
    channelGradient = new Matrix(graph.groups(), width);
  }

  /** Works out the channels, and writes each one's mean over nodes and features. */
  void forward(float[] means, int at) {
    for (int k = 0; k < channels.length; k++) {
      progress.check();
      Matrix below = k == 0 ? input : channels[k - 1];
      channels[k] = rectifiers.get(k).forward(layers.get(k).forward(below, k == 0));
      filtered[k] =
          filters.isEmpty()
              ? channels[k]
              : Matrix.reuse(filtered[k], fused.rows(), fused.columns())
                  .setProduct(channels[k], false, filters.get(k).value(), false);
      means[at + k] = (float) MathEx.mean(shares.times(channels[k]).data());
    }
  }

  /** Adds the weighted channels to each node's embedding. */
  void addTo(Matrix embedding, float[] weights, int at) {
    fused.fill(0);
    for (int k = 0; k < channels.length; k++) {
      fused.add(weights[at + k], filtered[k]);
    }
    graph.spread(fused, embedding);
  }

  /** Takes the embedding's gradient, and writes that of each channel's weight. */
  void backwardToWeights(Matrix gradient, float[] ofWeights, int at) {
    graph.sums(gradient, fused);
    for (int k = 0; k < channels.length; k++) {
      ofWeights[at + k] = (float) fused.dot(filtered[k]);
    }
  }

  /** Finishes the backward pass, once the attention has given the gradient of the means. */
  void backward(float[] weights, float[] ofMeans, int at) {
    int width = input.columns();
    channelGradient.fill(0);
    for (int k = channels.length - 1; k >= 0; k--) {
      progress.check();
      float weight = weights[at + k];
      if (filters.isEmpty()) {
        channelGradient.add(weight, fused);
      } else {
        Parameter filter = filters.get(k);
        filter.gradient().add(weight, channels[k].transposedTimes(fused));
        channelGradient.addProduct(fused, false, filter.value().copy().scale(weight), true);
      }
      float[] values = channelGradient.data();
      for (int group = 0; group < graph.groups(); group++) {
        float ofMean = ofMeans[at + k] * shares.get(0, group) / width;
        for (int cell = group * width; cell < (group + 1) * width; cell++) {
          values[cell] += ofMean;
        }
      }
      Matrix below = layers.get(k).backward(rectifiers.get(k).backward(channelGradient), k == 0);
      if (k > 0) {
        channelGradient.cut(below, 0, 0);
      }
    }
  }
}
