package org.lnclink.provenance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;

/** The version of LncLink that is running. */
public final class Version {
  public static final String CURRENT = read();

  private Version() {}

  private static String read() {
    try {
      return IOUtils.toString(Version.class.getResource("version.txt"), StandardCharsets.UTF_8)
          .strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
