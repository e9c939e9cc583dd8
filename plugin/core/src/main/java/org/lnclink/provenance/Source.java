package org.lnclink.provenance;

import java.util.Optional;
import org.lnclink.elements.Fields;

/**
 * An input file or table.
 *
 * @param name a file's name without its folder, or what a table is called
 * @param sha256 the hash of a file's bytes or a table's cells, in hexadecimal
 * @param madeUp whether it comes from the built-in example
 * @param retrieval the download that it goes back to, if any
 */
public record Source(String name, String sha256, boolean madeUp, Optional<Retrieval> retrieval) {
  /** The release of the source that a step read. */
  public static final Fact<String> RELEASE = Fact.text("release");

  public Source(String name, String sha256) {
    this(name, sha256, false);
  }

  public Source(String name, String sha256, boolean madeUp) {
    this(name, sha256, madeUp, Optional.empty());
  }

  Fields fields() {
    Fields fields = new Fields().put("name", name).put("sha256", sha256).put("madeUp", madeUp);
    retrieval.ifPresent(download -> fields.put("retrieval", download.line()));
    return fields;
  }

  static Source from(Fields fields) {
    return new Source(
        fields.text("name"),
        fields.text("sha256"),
        fields.has("madeUp") && fields.flag("madeUp"),
        Retrieval.parse(fields.has("retrieval") ? fields.text("retrieval") : ""));
  }
}
