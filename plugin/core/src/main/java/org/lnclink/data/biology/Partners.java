package org.lnclink.data.biology;

import java.util.List;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.provenance.Provenance;

/**
 * What lncRNAs bind or go with: miRNAs, proteins or co-expressed genes.
 *
 * @param pairs cells of the gene × partner matrix
 */
public record Partners(
    String title, List<String> genes, List<String> partners, Cells pairs, Provenance provenance)
    implements BiologyValue {
  public Partners {
    genes = List.copyOf(genes);
    partners = List.copyOf(partners);
  }

  @Override
  public Fields fields() {
    return new Fields()
        .put("title", title)
        .putTexts("genes", genes)
        .putTexts("partners", partners)
        .put("pairs", pairs.fields())
        .put("provenance", provenance.fields());
  }

  public static Partners from(Fields fields) {
    List<String> genes = fields.texts("genes");
    List<String> partners = fields.texts("partners");
    return new Partners(
        fields.text("title"),
        genes,
        partners,
        Cells.from(fields.part("pairs"), genes.size(), partners.size()),
        Provenance.from(fields.part("provenance")));
  }
}
