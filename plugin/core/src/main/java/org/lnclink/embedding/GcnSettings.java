package org.lnclink.embedding;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "gcn", title = "GCN-Attention")
public record GcnSettings(
    @Setting(
            title = "Graph layer",
            help =
                "How a node gathers from its neighbours: graph convolution, graph attention (GAT)"
                    + " or GraphSAGE. The last two are slower on large networks.",
            initial = "gcn",
            group = "Architecture",
            labels = {"gcn=GCN", "gat=GAT", "graph-sage=GraphSAGE"})
        Layer layer,
    @Setting(
            title = "Layers",
            help =
                "Graph layers on each view. Each one's output is a channel. 1 is the paper's"
                    + " first-layer ablation.",
            initial = "2",
            min = 1,
            max = 10,
            group = "Architecture")
        int layers,
    @Setting(
            title = "Channel attention",
            help = "Learns a weight for each channel. Otherwise all channels weigh the same.",
            initial = "true",
            group = "Architecture")
        boolean attention,
    @Setting(
            title = "Convolution",
            help = "Fuses the channels with learned filters. Otherwise they are averaged.",
            initial = "true",
            group = "Architecture")
        boolean convolution,
    @Setting(
            title = "Width",
            help = "Features of a node in each graph layer.",
            initial = "128",
            min = 1,
            max = 2048,
            group = "Architecture")
        int width,
    @Setting(
            title = "Filters",
            help = "Filters of the convolution, which is the width of the embedding.",
            initial = "128",
            min = 1,
            max = 2048,
            group = "Architecture",
            when = "convolution=true")
        int filters,
    @Setting(
            title = "Attention expansion",
            help = "Hidden units of the attention for each channel: the paper's μ.",
            initial = "5",
            min = 1,
            max = 100,
            advanced = true,
            group = "Architecture",
            when = "attention=true")
        int expansion,
    @Setting(
            title = "Epochs",
            help = "Training steps, each over the whole association matrix.",
            initial = "250",
            min = 1,
            max = 100_000,
            group = "Training")
        int epochs,
    @Setting(
            title = "Learning rate",
            help = "The step size of Adam.",
            initial = "0.001",
            min = 1e-6,
            max = 1,
            advanced = true,
            group = "Training")
        double rate,
    @Setting(
            title = "Random seed",
            help = "Decides the random input features and starting weights.",
            initial = "1",
            advanced = true,
            group = "Randomness")
        long seed) {
  /** The kinds of graph layer. */
  public enum Layer {
    GCN,
    GAT,
    GRAPH_SAGE
  }

  /** The kind of the embedding. */
  public String kind() {
    return switch (layer) {
      case GCN -> "GCN-Attention";
      case GAT -> "GAT-Attention";
      case GRAPH_SAGE -> "GraphSAGE-Attention";
    };
  }

  public int embeddingWidth() {
    return convolution ? filters : width;
  }
}
