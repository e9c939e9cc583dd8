package org.lnclink.association;

import org.lnclink.elements.Side;

/**
 * One row of a list of pairs, or one link of a matrix. What the input lacks is empty text.
 *
 * @param diseaseId the id that the input gives beside the disease's name
 */
public record Association(
    String lncrna,
    String disease,
    String diseaseId,
    String species,
    String rnaType,
    String label,
    String pubmedId,
    String year,
    String method) {
  /** The label of a row that is a tool's prediction. Other labels are 1 and 0. */
  static final String PREDICTED = "predicted";

  static Association of(String lncrna, String disease, String rnaType) {
    return new Association(lncrna, disease, "", "", rnaType, "", "", "", "");
  }

  Association named(Side side, String name) {
    return new Association(
        side == Side.LNCRNA ? name : lncrna,
        side == Side.DISEASE ? name : disease,
        diseaseId,
        species,
        rnaType,
        label,
        pubmedId,
        year,
        method);
  }

  public String name(Side side) {
    return side == Side.LNCRNA ? lncrna : disease;
  }
}
