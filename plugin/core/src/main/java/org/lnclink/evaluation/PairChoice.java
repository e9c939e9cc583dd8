package org.lnclink.evaluation;

import org.lnclink.elements.Cells;
import org.lnclink.split.Exam;

/** Which of a fold's pairs a table lists. */
public enum PairChoice {
  /** The hidden links and the sampled unknown pairs. */
  TEST,
  /** Every pair that is ranked. */
  ALL,
  NONE;

  Cells of(Exam exam) {
    return switch (this) {
      case TEST -> exam.testPairs();
      case ALL -> exam.candidates();
      case NONE -> Cells.none(exam.hidden().rows(), exam.hidden().columns());
    };
  }
}
