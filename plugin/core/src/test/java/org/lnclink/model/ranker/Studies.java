package org.lnclink.model.ranker;

import java.util.ArrayList;
import java.util.List;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Ontology.Term;
import org.lnclink.data.Paper;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Side;
import org.lnclink.testing.Samples;

/** Inputs whose names fall into groups by their numbers, as in {@link Samples#grouped}. */
public final class Studies {
  public static final int GROUPS = 4;

  private Studies() {}

  /** A root for each group, with diseases D0, D1, … below, and one term apart from all. */
  public static Ontology ontology(int diseases) {
    List<Term> terms = new ArrayList<>();
    for (int group = 0; group < GROUPS; group++) {
      terms.add(Term.of("G" + group, "group " + group));
    }
    for (int j = 0; j < diseases; j++) {
      terms.add(Term.of("D" + j, "disease " + j, j % GROUPS));
    }
    terms.add(Term.of("apart", ""));
    return new Ontology(terms, Samples.made());
  }

  public static Similarity similarity(Side side, int size) {
    float[][] values = new float[size][size];
    for (int a = 0; a < size; a++) {
      for (int b = 0; b < size; b++) {
        values[a][b] = a == b ? 1 : a % GROUPS == b % GROUPS ? 0.8f : 0.3f;
      }
    }
    return Samples.similarity(side, values);
  }

  public static Network withPapers(Network network, List<List<Paper>> papers) {
    return new Network(
        network.links(), network.termIds(), papers, network.reserved(), network.provenance());
  }
}
