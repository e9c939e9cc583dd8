package org.lnclink.model.transformer;

import org.lnclink.elements.Side;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;
import org.lnclink.settings.Unset;

/** The settings of {@link TransformerFusion}. */
@Stage(key = "transformer", title = "Transformer Fusion")
public record TransformerSettings(
    @Setting(
            title = "Width",
            help =
                "How many numbers describe an lncRNA or a disease, in the blocks and in the output embedding.",
            initial = "64",
            min = 2,
            max = 2048,
            group = "Architecture")
        int width,
    @Setting(
            title = "Encoder layers",
            help =
                "Transformer blocks that the global features pass through first. 0 removes"
                    + " the encoder.",
            initial = "1",
            min = 0,
            max = 100,
            group = "Architecture")
        int encoderLayers,
    @Setting(
            title = "Encoder heads",
            help = "Attention heads in each encoder block. It must divide the width.",
            initial = "4",
            min = 1,
            max = 2048,
            group = "Architecture")
        int encoderHeads,
    @Setting(
            title = "Fusion layers",
            help =
                "Transformer blocks in each of the two fusion stages. 0 leaves only their"
                    + " linear maps.",
            initial = "1",
            min = 0,
            max = 100,
            group = "Architecture")
        int fusionLayers,
    @Setting(
            title = "Fusion heads",
            help = "Attention heads in each fusion block. It must divide the width.",
            initial = "4",
            min = 1,
            max = 2048,
            group = "Architecture")
        int fusionHeads,
    @Setting(
            title = "Limit the unknown pairs per link",
            help = "How many unknown pairs to draw for each link. The NAGTLDA paper uses 1.",
            initial = "0",
            min = 0,
            group = "Training",
            unset =
                @Unset(
                    value = "0",
                    means = "trains on all unknown pairs, which ranks best",
                    start = "1"))
        int negatives,
    @Setting(
            title = "Epochs",
            help =
                "How many steps of training to take, each over the whole network. Many more"
                    + " than the default overfit.",
            initial = "150",
            min = 1,
            max = 100_000,
            group = "Training")
        int epochs,
    @Setting(
            title = "Learning rate",
            help =
                "The peak size of AdamW's steps. Deep networks need a far lower one, such"
                    + " as 0.0003.",
            initial = "0.005",
            min = 0,
            max = 1,
            advanced = true,
            group = "Training")
        double learningRate,
    @Setting(
            title = "Weight decay",
            help = "How strongly AdamW shrinks the weight matrices.",
            initial = "2",
            min = 0,
            max = 100,
            advanced = true,
            group = "Training")
        double weightDecay,
    @Setting(
            title = "Dropout of global features",
            help = "The share of the global features that each epoch hides.",
            initial = "0.2",
            min = 0,
            max = 0.95,
            advanced = true,
            group = "Dropout")
        double globalDropout,
    @Setting(
            title = "Dropout of local and structural features",
            help = "The share of the local and structural features that each epoch hides.",
            initial = "0.1",
            min = 0,
            max = 0.95,
            advanced = true,
            group = "Dropout")
        double localDropout,
    @Setting(
            title = "Dropout in blocks",
            help = "The share of each block's two updates that each epoch hides.",
            initial = "0",
            min = 0,
            max = 0.95,
            advanced = true,
            group = "Dropout")
        double blockDropout,
    @Setting(
            title = "Dropout of the final embedding",
            help =
                "The share of each node's final vector that each epoch hides from the decoder."
                    + " It is the main guard against memorising the known links.",
            initial = "0.75",
            min = 0,
            max = 0.95,
            advanced = true,
            group = "Dropout")
        double embeddingDropout,
    @Setting(
            title = "Use local lncRNA features",
            help = "Turn off to train without the lncRNA side of the local embedding.",
            initial = "true",
            advanced = true,
            group = "Inputs")
        boolean lncrnaLocal,
    @Setting(
            title = "Use local disease features",
            help = "Turn off to train without the disease side of the local embedding.",
            initial = "true",
            advanced = true,
            group = "Inputs")
        boolean diseaseLocal,
    @Setting(
            title = "Use structural lncRNA features",
            help = "Turn off to train without the lncRNA side of the structural embedding.",
            initial = "true",
            advanced = true,
            group = "Inputs")
        boolean lncrnaStructure,
    @Setting(
            title = "Use structural disease features",
            help = "Turn off to train without the disease side of the structural embedding.",
            initial = "true",
            advanced = true,
            group = "Inputs")
        boolean diseaseStructure,
    @Setting(
            title = "Random seed",
            help = "Fixes the starting weights, the dropout and the drawn unknown pairs.",
            initial = "1",
            group = "Randomness",
            advanced = true)
        long seed) {
  public TransformerSettings {
    requireDivisor("Encoder heads (transformer.encoderHeads)", encoderHeads, encoderLayers, width);
    requireDivisor("Fusion heads (transformer.fusionHeads)", fusionHeads, fusionLayers, width);
  }

  boolean usesLocal(Side side) {
    return side == Side.LNCRNA ? lncrnaLocal : diseaseLocal;
  }

  boolean usesStructure(Side side) {
    return side == Side.LNCRNA ? lncrnaStructure : diseaseStructure;
  }

  private static void requireDivisor(String setting, int heads, int layers, int width) {
    if (layers > 0 && width % heads != 0) {
      throw InputException.of(
          "%s must divide the width of %d, and %d does not.", setting, width, heads);
    }
  }
}
