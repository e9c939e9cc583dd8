package org.lnclink.provenance;

import org.jspecify.annotations.Nullable;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Links;

/** What flows from stage to stage: it knows where it came from, and it can be stored. */
public interface Value {
  Provenance provenance();

  /** The links that the value consists of, if it is a network: whoever reads it has seen these. */
  default @Nullable Links ownLinks() {
    return null;
  }

  /**
   * The whole content, provenance included. The field names are part of the stored format, and a
   * static {@code from(Fields)} on the same class reads them back.
   */
  Fields fields();
}
