package org.lnclink.settings;

/** What a dialog offers for a text, or for each item of a list. */
public enum Pick {
  /** It is typed. */
  NOTHING,
  DISEASES,
  LNCRNAS,
  SPECIES,
  RNA_TYPES,
  MODELS,
  /** A number for each input. Unlike the items of other lists, two may be the same. */
  WEIGHTS,
  /** STAGE.SETTING=A,B,C, of the stages of the chosen model. */
  MODEL_SETTINGS,
  /** COLUMN=DISEASE. */
  COLUMN_DISEASES
}
