package org.lnclink.data;

/**
 * An input file or table.
 *
 * @param name a file's name without its folder, or what a table is called
 * @param sha256 the hash of a file's bytes or a table's cells, in hexadecimal
 */
public record Source(String name, String sha256) {
  Fields fields() {
    return new Fields().put("name", name).put("sha256", sha256);
  }

  static Source from(Fields fields) {
    return new Source(fields.text("name"), fields.text("sha256"));
  }
}
