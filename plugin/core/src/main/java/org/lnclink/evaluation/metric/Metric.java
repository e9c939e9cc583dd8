package org.lnclink.evaluation.metric;

import java.util.List;
import java.util.Locale;

/** The figures of an evaluation. "Specific" ones leave out the links that another implies. */
public enum Metric {
  AUC("AUC"),
  AUPR("AUPR"),
  AUC_ALL("All-pairs AUC"),
  AUPR_ALL("All-pairs AUPR"),
  RECALL_AT_10("Recall@10"),
  RECALL_AT_K("Recall@k"),
  MRR("Mean reciprocal rank"),
  ACCURACY("Accuracy"),
  SENSITIVITY("Sensitivity"),
  SPECIFICITY("Specificity"),
  PRECISION("Precision"),
  F1("F1"),
  MCC("MCC"),
  IMPLIED_SHARE("Share of test links that are implied"),
  AUC_SPECIFIC("AUC without implied links"),
  AUPR_SPECIFIC("AUPR without implied links"),
  AUC_ALL_SPECIFIC("All-pairs AUC without implied links"),
  AUPR_ALL_SPECIFIC("All-pairs AUPR without implied links"),
  RECALL_AT_10_SPECIFIC("Recall@10 without implied links"),
  FIRST_AT_100("First links in the top 100 unlinked lncRNAs"),
  FIRST_AT_500("First links in the top 500 unlinked lncRNAs"),
  FIRST_AUC("AUC of first links among unlinked lncRNAs"),
  GENOME_AT_100("Later links in the top 100 of the whole genome");

  /** The figures by which models are compared. */
  public static final List<Metric> HEADLINE = List.of(AUC, AUPR, AUC_ALL, AUPR_ALL, RECALL_AT_10);

  /** The same without the pairs that another link implies. They lead where there is an ontology. */
  public static final List<Metric> SPECIFIC =
      List.of(
          AUC_SPECIFIC, AUPR_SPECIFIC, AUC_ALL_SPECIFIC, AUPR_ALL_SPECIFIC, RECALL_AT_10_SPECIFIC);

  /** The figures of a time split over a gene catalogue, each pooled over diseases. */
  public static final List<Metric> GENOME =
      List.of(FIRST_AT_100, FIRST_AT_500, FIRST_AUC, GENOME_AT_100);

  private final String title;

  Metric(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** The header of its column in a table of metrics. */
  public String column() {
    return name().toLowerCase(Locale.ROOT);
  }
}
