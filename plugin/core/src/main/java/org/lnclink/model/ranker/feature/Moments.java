package org.lnclink.model.ranker.feature;

import static org.lnclink.model.ranker.feature.FeatureGroup.ratio;

/** The greatest of some non-negative numbers, and the sums of their powers. */
public final class Moments {
  public float greatest;
  public float sum;
  public float squares;
  public float cubes;
  public float fourths;

  public void add(float value) {
    float square = value * value;
    greatest = Math.max(value, greatest);
    sum += value;
    squares += square;
    cubes += square * value;
    fourths += square * square;
  }

  /** The seven features that either side draws from so many cosines and confidences. */
  public static void write(
      Moments cosines, Moments confidences, int count, float allSquares, FeatureGroup.Row row) {
    row.add(ratio(cosines.sum, count)).add(cosines.greatest).log(10 * cosines.cubes);
    row.add(Math.sqrt(ratio(cosines.squares, allSquares)));
    row.add(ratio(confidences.sum, count)).add(confidences.greatest).log(10 * confidences.fourths);
  }
}
