package org.lnclink.io.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Tells data from what servers send in its place with status 200. */
final class Payloads {
  private static final int START = 1 << 16;
  private static final Pattern PAGE =
      Pattern.compile(
          "(?s)[^\\w<{]*(<\\?xml.*?>\\s*)?(<!--.*?-->\\s*)?(<(!doctype html|html|head|body|script|meta|h1|br|error)\\b|\\{\\s*\")");

  private Payloads() {}

  /**
   * @throws IOException where the file is cut short, and another try may help
   */
  static void check(Path file, Address address) throws IOException {
    String start;
    try (InputStream in = Files.newInputStream(file)) {
      start = start(in);
    }
    boolean zip = start.startsWith("pk\3\4");
    boolean gzip = start.startsWith("\u001f\u008b");
    if (gzip) {
      try (InputStream in = new GZIPInputStream(Files.newInputStream(file), START)) {
        start = start(in);
        IOUtils.consume(in);
      }
    } else if (zip) {
      new ZipFile(file.toFile()).close();
    }
    if (start.isBlank()) {
      throw new IOException("the server sends an empty file");
    } else if (PAGE.matcher(start.replace("\u00ef\u00bb\u00bf", "")).lookingAt()) {
      throw Download.failure(address, "the server sends a web page or a message, and not the data");
    } else if ((!zip && !gzip && address.fileName().matches("(?i).*\\.(gz|zip|xlsx)"))
        || !start.contains(
            address.source().map(PublicSource::mark).orElse("").toLowerCase(Locale.ROOT))) {
      throw Download.failure(address, "what the server sends is not that kind of file");
    }
  }

  private static String start(InputStream in) throws IOException {
    return new String(in.readNBytes(START), StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
  }
}
