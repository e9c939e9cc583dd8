package org.lnclink.predict;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.elements.Side;
import org.lnclink.names.DiseaseTree;
import org.lnclink.names.NameIndex;
import org.lnclink.runtime.Progress;
import org.lnclink.similarity.SemanticSimilarity;

/** What the ontology says about a network's diseases. Without one, nothing is related. */
final class DiseaseRelations {
  /** Wang's weight, as in both papers. */
  private static final double WEIGHT = 0.5;

  /** Less semantic similarity than this comes from little more than a common root. */
  private static final float RELATED = 0.4f;

  private final Network network;
  private final String[] diseaseNames;

  private final float[][] semantic;

  /**
   * @param diseases those that candidates can have
   */
  DiseaseRelations(Query query, int[] diseases, Progress progress) {
    network = query.network();
    NameIndex names = query.names(Side.DISEASE);
    Ontology ontology = query.resolver().ontology();
    int count = network.diseases().size();
    diseaseNames = IntStream.range(0, count).mapToObj(names::readable).toArray(String[]::new);

    semantic = new float[count][0];
    if (ontology == null) {
      return;
    }
    DiseaseTree tree = DiseaseTree.of(network, ontology);
    int[] terms = tree.terms();
    int[] rowTerms = Arrays.stream(diseases).map(d -> terms[d]).toArray();
    float[][] rows = SemanticSimilarity.between(tree.ontology(), rowTerms, terms, WEIGHT, progress);
    for (int k = 0; k < diseases.length; k++) {
      semantic[diseases[k]] = rows[k];
    }
  }

  String name(Side side, int node) {
    return side == Side.DISEASE ? diseaseNames[node] : network.lncrnas().get(node);
  }

  /** The semantic similarity of two related diseases, else 0. */
  float closeness(int disease, int other) {
    float[] row = semantic[disease];
    return row.length > 0 && row[other] >= RELATED ? row[other] : 0;
  }
}
