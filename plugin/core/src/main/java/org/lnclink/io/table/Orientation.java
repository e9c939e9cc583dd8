package org.lnclink.io.table;

/** Which names a matrix has in its rows. */
public enum Orientation {
  AUTO,
  LNCRNAS_IN_ROWS,
  DISEASES_IN_ROWS
}
