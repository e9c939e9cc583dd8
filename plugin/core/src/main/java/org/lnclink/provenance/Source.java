package org.lnclink.provenance;

import org.lnclink.elements.Fields;

/**
 * An input file or table.
 *
 * @param name a file's name without its folder, or what a table is called
 * @param sha256 the hash of a file's bytes or a table's cells, in hexadecimal
 * @param madeUp whether it comes from the built-in example
 */
public record Source(String name, String sha256, boolean madeUp) {
  /** The release of the source that a step read. */
  public static final Fact<String> RELEASE = Fact.text("release");

  public Source(String name, String sha256) {
    this(name, sha256, false);
  }

  Fields fields() {
    return new Fields().put("name", name).put("sha256", sha256).put("madeUp", madeUp);
  }

  static Source from(Fields fields) {
    return new Source(
        fields.text("name"), fields.text("sha256"), fields.has("madeUp") && fields.flag("madeUp"));
  }
}
