package org.lnclink.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** The real data, which belongs to its publishers and lies beside the project. */
public final class Shared {
  private Shared() {}

  /** A file such as "benchmarks/d1/folds.tsv". Skips the test where it is absent. */
  public static Path file(String name) {
    Path file = Path.of(System.getProperty("lnclink.shared", "../shared"), name).normalize();
    assumeTrue(Files.exists(file), "The real data is absent: " + name);
    return file;
  }
}
