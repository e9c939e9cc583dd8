package org.lnclink.data;

/** What flows from stage to stage: it knows where it came from, and it can be stored. */
public interface Value {
  Provenance provenance();

  /**
   * The whole content, provenance included. The field names are part of the stored format, and a
   * static {@code from(Fields)} on the same class reads them back.
   */
  Fields fields();
}
