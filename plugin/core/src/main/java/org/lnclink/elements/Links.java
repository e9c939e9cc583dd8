package org.lnclink.elements;

/** A set of lncRNA–disease pairs together with the names that its rows and columns stand for. */
public record Links(Names lncrnas, Names diseases, Cells cells) {
  public Links {
    if (cells.rows() != lncrnas.size() || cells.columns() != diseases.size()) {
      throw new IllegalArgumentException("The cells do not have the shape of the names.");
    }
  }

  /** The same pairs as cells of another matrix. Pairs with a name that it lacks are left out. */
  public Cells on(Names otherLncrnas, Names otherDiseases) {
    return cells.remap(
        lncrnas.positionsIn(otherLncrnas),
        otherLncrnas.size(),
        diseases.positionsIn(otherDiseases),
        otherDiseases.size());
  }

  public Fields fields() {
    return new Fields()
        .put("lncrnas", lncrnas)
        .put("diseases", diseases)
        .put("cells", cells.fields());
  }

  public static Links from(Fields fields) {
    Names lncrnas = fields.names("lncrnas");
    Names diseases = fields.names("diseases");
    return new Links(
        lncrnas, diseases, Cells.from(fields.part("cells"), lncrnas.size(), diseases.size()));
  }
}
