package org.lnclink.model.ranker;

import java.util.ArrayList;
import java.util.List;
import org.lnclink.elements.Cells;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Progress;

/** The features of any pair, from the links and papers that one round leaves visible. */
final class Features {
  /** About how many disease × disease matrices of single precision are held at once. */
  static final int MATRICES = 12;

  private final Graph graph;
  private final List<FeatureGroup> groups = new ArrayList<>();
  private final int width;
  private final Prior prior;
  private final Prior laterPrior;

  /**
   * @param now only papers before this time are read
   */
  Features(RankerInputs inputs, Cells visible, int now, Progress progress) {
    graph = new Graph(visible);
    float[][] weightedGram = graph.gram(1);
    float[] weightedDegrees = new float[weightedGram.length];
    for (int j = 0; j < weightedGram.length; j++) {
      weightedDegrees[j] = weightedGram[j][j];
    }
    groups.add(new DiseaseOverlapFeatures(graph));
    groups.add(new LncrnaOverlapFeatures(graph, weightedGram));
    progress.check();
    Ease light = Ease.of(graph, 10);
    progress.check();
    Ease heavy = Ease.of(graph, 100);
    progress.check();
    Ease scaled = new Ease(graph, weightedGram, weightedDegrees, 3, true);
    progress.check();
    groups.add(new EaseFeatures(graph, List.of(light, heavy, scaled)));
    if (inputs.diseases().hasSimilarity()) {
      groups.add(new SimilarDiseaseFeatures(graph, inputs.diseases(), heavy, weightedDegrees));
      groups.add(new PositionFeatures(graph, inputs.diseases()));
    }
    if (inputs.diseases().hasHierarchy()) {
      groups.add(new HierarchyFeatures(graph, inputs.diseases()));
    }
    if (inputs.lncrnas().hasSimilarity()) {
      groups.add(new SimilarLncrnaFeatures(graph, inputs.lncrnas().nearest()));
    }
    prior = Prior.byDegree(visible);
    if (inputs.literature().isInformative()) {
      PaperFeatures papers = new PaperFeatures(graph, inputs.literature().reports(visible, now));
      groups.add(papers);
      laterPrior = Prior.byRecentPapers(visible, papers);
    } else {
      laterPrior = prior;
    }
    width = groups.stream().mapToInt(group -> group.names().size()).sum();
  }

  Prior prior(Task task) {
    return task == Task.LATER ? laterPrior : prior;
  }

  Graph graph() {
    return graph;
  }

  List<FeatureGroup> groups() {
    return groups;
  }

  int width() {
    return width;
  }

  /** Prepares the pairs of one disease, for use by one thread. */
  Column column(Disease disease) {
    List<FeatureGroup.Column> parts = groups.stream().map(group -> group.column(disease)).toList();
    return (lncrnas, target, firstRow) -> {
      for (int p = 0; p < lncrnas.length; p++) {
        FeatureGroup.Row row = new FeatureGroup.Row(target.data(), (firstRow + p) * width);
        for (FeatureGroup.Column part : parts) {
          part.write(lncrnas[p], row);
        }
      }
    };
  }

  /** The pairs of one disease. */
  interface Column {
    /** Writes a row of features for each lncRNA. */
    void write(int[] lncrnas, Matrix target, int firstRow);
  }
}
