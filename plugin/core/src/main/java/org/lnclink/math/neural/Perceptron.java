package org.lnclink.math.neural;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.lnclink.elements.Fields;
import org.lnclink.math.linalg.Matrix;

/**
 * A feed-forward network as plain numbers, however it was trained. Any thread may apply it, and
 * doing so does not start ND4J.
 *
 * @param weights for each layer, inputs × outputs
 * @param biases for each layer, one row
 */
public record Perceptron(List<Layer> layers, List<Matrix> weights, List<Matrix> biases) {
  public record Layer(int width, Activation activation) {}

  /** Weights and biases start uniform within ±1/√inputs. */
  public static Perceptron random(int inputs, List<Layer> layers, SplittableRandom random) {
    List<Matrix> weights = new ArrayList<>();
    List<Matrix> biases = new ArrayList<>();
    int width = inputs;
    for (Layer layer : layers) {
      Linear start = new Linear(new Parameters(), width, layer.width(), random);
      weights.add(start.weights().value());
      biases.add(start.bias().value());
      width = layer.width();
    }
    return new Perceptron(layers, weights, biases);
  }

  /** The network that ends after this many layers. */
  public Perceptron first(int count) {
    return new Perceptron(
        layers.subList(0, count), weights.subList(0, count), biases.subList(0, count));
  }

  /** The outputs for each row of inputs. BLAS makes a row's last bits depend on its position. */
  public Matrix apply(Matrix rows) {
    Matrix x = rows;
    for (int l = 0; l < layers.size(); l++) {
      x = x.times(weights.get(l)).addToRows(biases.get(l).data());
      layers.get(l).activation().apply(x.data(), new float[x.data().length], x.data().length);
    }
    return x;
  }

  public Fields fields() {
    List<Fields> parts = new ArrayList<>();
    for (int l = 0; l < layers.size(); l++) {
      parts.add(
          new Fields()
              .put("activation", layers.get(l).activation().name())
              .put("weights", weights.get(l).toRows())
              .put("bias", biases.get(l).data()));
    }
    return new Fields().putParts("layers", parts);
  }

  public static Perceptron from(Fields fields) {
    List<Layer> layers = new ArrayList<>();
    List<Matrix> weights = new ArrayList<>();
    List<Matrix> biases = new ArrayList<>();
    for (Fields part : fields.parts("layers")) {
      float[] bias = part.floats("bias");
      Activation activation = Activation.valueOf(part.text("activation"));
      layers.add(new Layer(bias.length, activation));
      weights.add(Matrix.of(part.floatRows("weights")));
      biases.add(Matrix.of(bias));
    }
    return new Perceptron(layers, weights, biases);
  }
}
