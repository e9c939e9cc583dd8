package org.lnclink.nodes.stage;

import org.lnclink.data.Table;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.summary.Summary;

/**
 * The means of an evaluation: as tables, and as flow variables for loops that search for settings.
 */
public final class Figures {
  public static final String DESCRIPTION =
      "Each mean is also a flow variable: the first model's as \"auc\", \"aupr_all\" and so on, and every model's with its name in front, as in \"degree.auc\".";

  public static final Output<Table> MEANS =
      Output.table(
          "Means", "Each figure's mean, spread and confidence interval.", Summary.MEAN_COLUMNS);
  public static final Output<Table> COMPARISONS =
      Output.table(
          "Comparisons",
          "The paired difference between each two models.",
          Summary.COMPARISON_COLUMNS);

  private Figures() {}

  /** So that a later node's dialog can offer them before there are any. */
  public static void announce(PortSpecs wiring) {
    for (Metric metric : Metric.values()) {
      wiring.variables().put(metric.column(), Double.NaN);
    }
  }

  /** A figure that this run lacks is NaN, and never that of an earlier evaluation. */
  public static void give(Run run, Summary summary) {
    for (Metric metric : Metric.values()) {
      run.variables().put(metric.column(), Double.NaN);
    }
    run.variables().putAll(summary.figures());
  }
}
