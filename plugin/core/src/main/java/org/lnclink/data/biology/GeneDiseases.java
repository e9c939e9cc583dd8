package org.lnclink.data.biology;

import java.util.List;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.provenance.Provenance;

/**
 * The diseases of coding genes or miRNAs. They inform a ranking, and are never lncRNA links.
 *
 * @param diseaseIds for each disease, an ontology's id or empty text
 * @param pairs cells of the gene × disease matrix
 */
public record GeneDiseases(
    String title,
    List<String> genes,
    List<String> diseases,
    List<String> diseaseIds,
    Cells pairs,
    Provenance provenance)
    implements BiologyValue {
  public GeneDiseases {
    genes = List.copyOf(genes);
    diseases = List.copyOf(diseases);
    diseaseIds = List.copyOf(diseaseIds);
  }

  @Override
  public Fields fields() {
    return new Fields()
        .put("title", title)
        .putTexts("genes", genes)
        .putTexts("diseases", diseases)
        .putTexts("diseaseIds", diseaseIds)
        .put("pairs", pairs.fields())
        .put("provenance", provenance.fields());
  }

  public static GeneDiseases from(Fields fields) {
    List<String> genes = fields.texts("genes");
    List<String> diseases = fields.texts("diseases");
    return new GeneDiseases(
        fields.text("title"),
        genes,
        diseases,
        fields.texts("diseaseIds"),
        Cells.from(fields.part("pairs"), genes.size(), diseases.size()),
        Provenance.from(fields.part("provenance")));
  }
}
