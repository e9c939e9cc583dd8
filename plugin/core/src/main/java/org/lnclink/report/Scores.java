package org.lnclink.report;

import java.util.List;

/** The scores of one list, and those of each member where the model is an ensemble. */
record Scores(float[] total, List<float[]> members) {}
