package org.lnclink.model.baseline;

import java.util.Optional;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.model.Model;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;

/** Popularity alone: (links of the lncRNA + ½) × (links of the disease + ½). */
public record DegreeProduct(Network network, Provenance provenance) implements Model {
  public static final String NAME = "degree";

  public static DegreeProduct of(Network network) {
    return new DegreeProduct(
        network, Provenance.of("Baseline").read(network).fact("method", NAME).build());
  }

  /** The score of a pair whose two ends have these numbers of links. */
  public static float product(int lncrnaDegree, int diseaseDegree) {
    return (lncrnaDegree + 0.5f) * (diseaseDegree + 0.5f);
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Optional<Model> refit(Network other, Progress progress) {
    return Optional.of(of(other));
  }

  @Override
  public float[] score(int[] lncrnas, int[] diseases, Progress progress) {
    Cells links = network.cells();
    float[] scores = new float[lncrnas.length];
    for (int k = 0; k < scores.length; k++) {
      scores[k] = product(links.inRow(lncrnas[k]).length, links.inColumn(diseases[k]).length);
    }
    return scores;
  }

  @Override
  public float[] scoreDisease(int disease, Progress progress) {
    Cells links = network.cells();
    int degree = links.inColumn(disease).length;
    float[] scores = new float[links.rows()];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = product(links.inRow(i).length, degree);
    }
    return scores;
  }

  @Override
  public Fields fields() {
    return new Fields().put("network", network.fields()).put("provenance", provenance.fields());
  }

  public static DegreeProduct from(Fields fields) {
    return new DegreeProduct(
        Network.from(fields.part("network")), Provenance.from(fields.part("provenance")));
  }
}
