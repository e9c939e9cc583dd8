package org.lnclink.provenance;

import java.util.Optional;

/**
 * One download.
 *
 * @param address without its query, which may hold a key
 * @param date the day, as in 2026-01-31
 * @param sha256 the hash of the bytes that came
 */
public record Retrieval(String address, String date, String sha256) {
  /** One line, which {@link #parse} reads. */
  public String line() {
    return String.join("\t", address, date, sha256);
  }

  public static Optional<Retrieval> parse(String line) {
    String[] parts = line.split("\t", -1);
    return parts.length == 3
        ? Optional.of(new Retrieval(parts[0], parts[1], parts[2]))
        : Optional.empty();
  }
}
