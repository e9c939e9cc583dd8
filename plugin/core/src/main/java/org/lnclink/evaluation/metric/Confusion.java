package org.lnclink.evaluation.metric;

/** The four counts at one threshold. A figure that they leave undefined is NaN. */
public record Confusion(
    long truePositives, long falsePositives, long trueNegatives, long falseNegatives) {

  public double accuracy() {
    return share(truePositives + trueNegatives, falsePositives + falseNegatives);
  }

  public double sensitivity() {
    return share(truePositives, falseNegatives);
  }

  public double specificity() {
    return share(trueNegatives, falsePositives);
  }

  /** 0 where nothing is called a link, so that such a fold counts against a model's mean. */
  public double precision() {
    return truePositives == 0 ? 0 : share(truePositives, falsePositives);
  }

  public double f1() {
    return share(2 * truePositives, falsePositives + falseNegatives);
  }

  /** Matthews' correlation; 0 where the calls or the labels are all alike. */
  public double mcc() {
    double margins =
        (double) (truePositives + falsePositives)
            * (truePositives + falseNegatives)
            * (trueNegatives + falsePositives)
            * (trueNegatives + falseNegatives);
    double agreement =
        (double) truePositives * trueNegatives - (double) falsePositives * falseNegatives;
    return margins == 0 ? 0 : agreement / Math.sqrt(margins);
  }

  private static double share(long part, long rest) {
    return (double) part / (part + rest);
  }
}
