package org.lnclink.model.ranker;

import org.lnclink.data.biology.Profiles;
import org.lnclink.elements.Fields;
import org.lnclink.names.NameIndex;

/** A user's fold changes in one disease, which a trained model takes without training again. */
record OwnChanges(String disease, Profiles table) {
  /**
   * What a log₂ fold change x adds to a score, for each log(1 + |x|). It is the weight that TCGA's
   * changes in a cancer get for that cancer's links in Lnc2Cancer up to 2016.
   */
  private static final double WEIGHT = 0.6;

  /** Adds to each lncRNA's shift. Of several values for one lncRNA, the greatest counts. */
  void addTo(float[] shifts, NameIndex lncrnas) {
    float[] sizes = new float[shifts.length];
    for (int r = 0; r < table.genes().size(); r++) {
      for (int lncrna : lncrnas.find(table.genes().get(r))) {
        for (float change : table.values()[r]) {
          sizes[lncrna] = Math.abs(change) > sizes[lncrna] ? Math.abs(change) : sizes[lncrna];
        }
      }
    }
    for (int lncrna = 0; lncrna < shifts.length; lncrna++) {
      shifts[lncrna] += (float) (WEIGHT * StrictMath.log1p(sizes[lncrna]));
    }
  }

  Fields fields() {
    return new Fields().put("disease", disease).put("table", table.fields());
  }

  static OwnChanges from(Fields fields) {
    return new OwnChanges(fields.text("disease"), Profiles.from(fields.part("table")));
  }
}
