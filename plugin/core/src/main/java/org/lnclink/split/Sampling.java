package org.lnclink.split;

/** How the unknown pairs that stand against the hidden links are drawn. */
public enum Sampling {
  UNIFORM,
  /** Each has about the training degrees of a hidden link, so that popularity does not help. */
  DEGREE_MATCHED
}
