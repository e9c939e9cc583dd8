package org.lnclink.similarity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.names.DiseaseTree;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;

/** Wang's similarity of diseases by the ancestors that they share (NAGTLDA, equations 3–5). */
public final class SemanticSimilarity {
  private SemanticSimilarity() {}

  /** Compares the network's diseases. One that the ontology lacks is like itself alone. */
  public static Similarity compute(
      Network network, Ontology ontology, SemanticSettings settings, Progress progress) {
    Names diseases = network.diseases();
    DiseaseTree tree = DiseaseTree.of(network, ontology);
    int[] terms = tree.terms();
    Names found = tree.found();
    Provenance provenance =
        Provenance.of(settings)
            .readNames(network)
            .read(ontology)
            .join(Side.DISEASE, diseases, "ontology", found)
            .fact("diseases in the ontology", found.size())
            .build();
    float[][] values = between(tree.ontology(), terms, terms, settings.weight(), progress);
    for (int d = 0; d < values.length; d++) {
      values[d][d] = 1;
    }
    return new Similarity(Side.DISEASE, "semantic", diseases, values, provenance);
  }

  /** The similarity of each row term to each column term, and 0 where either is Names.ABSENT. */
  public static float[][] between(
      Ontology ontology, int[] rowTerms, int[] columnTerms, double weight, Progress progress) {
    Memory.requireMatrices("A semantic similarity", 1, rowTerms.length, columnTerms.length);
    Map<Integer, List<Share>> below = new HashMap<>();
    double[] totals = new double[columnTerms.length];
    for (int j = 0; j < columnTerms.length; j++) {
      for (var ancestor : contributions(ontology, columnTerms[j], weight).entrySet()) {
        below
            .computeIfAbsent(ancestor.getKey(), term -> new ArrayList<>())
            .add(new Share(j, ancestor.getValue()));
        totals[j] += ancestor.getValue();
      }
    }
    return RowFiller.compute(
        rowTerms.length,
        progress,
        i -> {
          double[] shared = new double[columnTerms.length];
          double total = 0;
          for (var ancestor : contributions(ontology, rowTerms[i], weight).entrySet()) {
            double own = ancestor.getValue();
            total += own;
            for (Share share : below.getOrDefault(ancestor.getKey(), List.of())) {
              shared[share.column()] += own + share.contribution();
            }
          }
          float[] row = new float[shared.length];
          for (int j = 0; j < row.length; j++) {
            row[j] = shared[j] == 0 ? 0 : (float) (shared[j] / (total + totals[j]));
          }
          return row;
        });
  }

  /** Equation 3. Sorted, so that both halves of the matrix add the same numbers in one order. */
  private static Map<Integer, Double> contributions(Ontology ontology, int term, double weight) {
    Map<Integer, Double> contributions = new TreeMap<>();
    if (term != Names.ABSENT) {
      ontology
          .ancestry(term)
          .forEach((ancestor, steps) -> contributions.put(ancestor, StrictMath.pow(weight, steps)));
    }
    return contributions;
  }

  private record Share(int column, double contribution) {}
}
