package org.lnclink.data;

import java.util.Arrays;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Fact;
import org.lnclink.provenance.Provenance;

/** What a network's RNAs are, so that messages and pages can call them that. */
public enum RnaType {
  LNCRNA("lncRNA"),
  MIRNA("miRNA"),
  CIRCRNA("circRNA"),
  PIRNA("piRNA"),
  /** Another type, or several. */
  RNA("RNA");

  public static final Fact<RnaType> FACT = new Fact<>("rna_type", RnaType::named);

  private final String noun;

  RnaType(String noun) {
    this.noun = noun;
  }

  /** They are lncRNAs unless the input showed otherwise. */
  public static RnaType of(Network network) {
    return network.provenance().latest(FACT).orElse(LNCRNA);
  }

  public static RnaType named(String text) {
    return Arrays.stream(values())
        .filter(type -> type.noun.equalsIgnoreCase(text))
        .findFirst()
        .orElse(RNA);
  }

  /** What the names on one side of a network are called. */
  public static String noun(Network network, Side side) {
    return noun(network.provenance(), side);
  }

  /** The same, for anything that was made from a network. */
  public static String noun(Provenance provenance, Side side) {
    return side == Side.DISEASE ? side.noun() : provenance.latest(FACT).orElse(LNCRNA).noun();
  }

  public String noun() {
    return noun;
  }
}
