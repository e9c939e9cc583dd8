package org.lnclink.model.transformer;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.Dropout;
import org.lnclink.math.neural.LayerNorm;
import org.lnclink.math.neural.Linear;
import org.lnclink.math.neural.Parameter;
import org.lnclink.math.neural.Parameters;
import org.lnclink.math.neural.TransformerBlock;
import org.lnclink.runtime.Progress;

/**
 * From the nodes' features to their final embeddings: the encoder, then fusion with the local
 * features, then with the structural ones. Its rows are the lncRNA groups, then the disease groups.
 */
final class FusionNetwork {
  private final int width;
  private final InputMap global;
  private final Matrix marks;
  private final Parameter markVectors;
  private final List<TransformerBlock> encoder;
  private final InputMap local;
  private final Fusion localFusion;
  private final Matrix structure;
  private final Dropout structureDropout;
  private final Fusion structuralFusion;
  private final LayerNorm norm;
  private final Dropout embeddingDropout;

  FusionNetwork(
      Parameters parameters,
      SideInputs lncrnas,
      SideInputs diseases,
      TransformerSettings settings,
      SplittableRandom random,
      Progress progress) {
    width = settings.width();
    float[] counts = ArrayUtils.addAll(lncrnas.twins().counts(), diseases.twins().counts());
    Blocks blocks =
        (layers, heads) ->
            Stream.generate(
                    () ->
                        new TransformerBlock(
                            parameters,
                            width,
                            heads,
                            settings.blockDropout(),
                            counts,
                            random,
                            progress))
                .limit(layers)
                .toList();
    global =
        new InputMap(
            parameters, globalFeatures(lncrnas, diseases), width, settings.globalDropout(), random);
    marks = stacked(marks(lncrnas, 0), marks(diseases, 1));
    markVectors = parameters.vector(new Matrix(marks.columns(), width));
    encoder = blocks.make(settings.encoderLayers(), settings.encoderHeads());
    progress.check();
    List<Matrix> localFeatures = List.of(lncrnas.local(), diseases.local());
    local = new InputMap(parameters, localFeatures, width, settings.localDropout(), random);
    int localWidth = local.isEmpty() ? 0 : width;
    localFusion =
        new Fusion(
            new Linear(parameters, width + localWidth, width, random),
            blocks.make(settings.fusionLayers(), settings.fusionHeads()),
            new Matrix(counts.length, width + localWidth));
    structure = stacked(lncrnas.structure(), diseases.structure());
    structureDropout = new Dropout(settings.localDropout(), random);
    structuralFusion =
        new Fusion(
            new Linear(parameters, width + structure.columns(), width, random),
            blocks.make(settings.fusionLayers(), settings.fusionHeads()),
            new Matrix(counts.length, width + structure.columns()));
    norm = new LayerNorm(parameters, width);
    embeddingDropout = new Dropout(settings.embeddingDropout(), random);
  }

  private interface Blocks {
    List<TransformerBlock> make(int layers, int heads);
  }

  /** At a root mean square of 1. Sides of one width share their map, and so form one block. */
  private static List<Matrix> globalFeatures(SideInputs lncrnas, SideInputs diseases) {
    Matrix first = lncrnas.global();
    Matrix second = diseases.global();
    float factor =
        SideInputs.unitFactor(
            lncrnas.squares(first) + diseases.squares(second),
            lncrnas.cells(first) + diseases.cells(second));
    return first.columns() == second.columns()
        ? List.of(stacked(first, second).scale(factor))
        : List.of(first.scale(factor), second.scale(factor));
  }

  /** For each group: whether it holds lncRNAs, whether diseases, and log(1 + degree). */
  private static Matrix marks(SideInputs side, int column) {
    Matrix marks = new Matrix(side.twins().size(), 3);
    for (int group = 0; group < marks.rows(); group++) {
      marks.set(group, column, 1);
      marks.set(group, 2, (float) StrictMath.log1p(side.degree(group)));
    }
    return marks;
  }

  /** One above the other; the narrower is padded with zeros. */
  private static Matrix stacked(Matrix upper, Matrix lower) {
    return new Matrix(upper.rows() + lower.rows(), Math.max(upper.columns(), lower.columns()))
        .paste(upper, 0, 0)
        .paste(lower, upper.rows(), 0);
  }

  Matrix forward(boolean training) {
    Matrix x = global.forward(training).addProduct(marks, false, markVectors.value(), false);
    x = forward(encoder, x, training);
    Matrix localFeatures = local.isEmpty() ? new Matrix(0, 0) : local.forward(training);
    x = localFusion.forward(x, localFeatures, training);
    x = structuralFusion.forward(x, structureDropout.forward(structure, training), training);
    return embeddingDropout.forward(norm.forward(x), training);
  }

  void backward(Matrix gradient) {
    Matrix slopes = new Matrix(gradient.rows(), width);
    slopes.cut(structuralFusion.backward(norm.backward(embeddingDropout.backward(gradient))), 0, 0);
    Matrix joined = localFusion.backward(slopes);
    local.backward(joined, width);
    slopes = backward(encoder, slopes.cut(joined, 0, 0));
    markVectors.gradient().addProduct(marks, true, slopes, false);
    global.backward(slopes, 0);
  }

  private static Matrix forward(List<TransformerBlock> blocks, Matrix input, boolean training) {
    Matrix x = input;
    for (TransformerBlock block : blocks) {
      x = block.forward(x, training);
    }
    return x;
  }

  private static Matrix backward(List<TransformerBlock> blocks, Matrix gradient) {
    Matrix slopes = gradient;
    for (int b = blocks.size() - 1; b >= 0; b--) {
      slopes = blocks.get(b).backward(slopes);
    }
    return slopes;
  }

  /** Concatenates further features to each row, maps back to the width, and applies blocks. */
  private record Fusion(Linear map, List<TransformerBlock> blocks, Matrix joined) {
    Matrix forward(Matrix x, Matrix further, boolean training) {
      joined.paste(x, 0, 0).paste(further, 0, x.columns());
      return FusionNetwork.forward(blocks, map.forward(joined), training);
    }

    /** Returns the gradient of the concatenation. */
    Matrix backward(Matrix gradient) {
      return map.backward(FusionNetwork.backward(blocks, gradient));
    }
  }
}
