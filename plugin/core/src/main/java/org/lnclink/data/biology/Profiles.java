package org.lnclink.data.biology;

import java.util.List;
import org.lnclink.elements.Fields;
import org.lnclink.provenance.Provenance;

/**
 * A gene × condition table, such as expression in tissues or fold changes in tumours.
 *
 * @param genes a name or id for each row. Several rows may be one gene.
 * @param values a row for each gene, with NaN where a value is missing
 */
public record Profiles(
    String title,
    Measure measure,
    List<String> genes,
    List<Condition> conditions,
    float[][] values,
    Provenance provenance)
    implements BiologyValue {
  /** What the numbers are. The names are stored. */
  public enum Measure {
    /** Amounts, such as counts or TPM. */
    EXPRESSION,
    /** Amounts on a logarithmic scale. */
    LOG_EXPRESSION,
    /** Signed changes, such as log₂ fold changes. */
    CHANGE
  }

  /**
   * One column.
   *
   * @param diseases names or ids of the diseases that it is tied to, where anything has such a name
   */
  public record Condition(String header, List<String> diseases) {}

  public Profiles {
    genes = List.copyOf(genes);
    conditions = List.copyOf(conditions);
    if (values.length != genes.size()) {
      throw new IllegalArgumentException("Each gene needs a row.");
    }
  }

  @Override
  public Fields fields() {
    return new Fields()
        .put("title", title)
        .put("measure", measure.name())
        .putTexts("genes", genes)
        .putParts(
            "conditions",
            conditions.stream()
                .map(
                    one ->
                        new Fields()
                            .put("header", one.header())
                            .putTexts("diseases", one.diseases()))
                .toList())
        .put("values", values)
        .put("provenance", provenance.fields());
  }

  public static Profiles from(Fields fields) {
    return new Profiles(
        fields.text("title"),
        Measure.valueOf(fields.text("measure")),
        fields.texts("genes"),
        fields.parts("conditions").stream()
            .map(one -> new Condition(one.text("header"), one.texts("diseases")))
            .toList(),
        fields.floatRows("values"),
        Provenance.from(fields.part("provenance")));
  }
}
