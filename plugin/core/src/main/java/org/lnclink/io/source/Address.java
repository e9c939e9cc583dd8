package org.lnclink.io.source;

import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.runtime.InputException;

/**
 * What to download: a public source, or any address of the web.
 *
 * @param part the sheet or member that follows a #, or empty text
 */
public record Address(URI uri, String part, Optional<PublicSource> source) {
  public static boolean isUrl(String text) {
    return text.matches("(?is)https?://.*");
  }

  public static Address of(PublicSource source) {
    return new Address(uri(source.address()), "", Optional.of(source));
  }

  /** A source's name or a URL. */
  public static Address of(String text) {
    if (isUrl(text)) {
      return new Address(
          uri(StringUtils.substringBefore(text, "#")),
          StringUtils.substringAfter(text, "#"),
          Optional.empty());
    } else if (text.equalsIgnoreCase("lnc2cancer")) {
      throw new InputException(
          "Lnc2Cancer has no stable address. Download its table by hand from http://bio-bigdata.hrbmu.edu.cn/lnc2cancer/ and give the file.");
    }
    return of(
        PublicSource.named(text)
            .orElseThrow(
                () ->
                    InputException.of(
                        "There is no source \"%s\". Give an http or https address, or one of: %s.",
                        text,
                        Arrays.stream(PublicSource.values())
                            .map(PublicSource::key)
                            .collect(Collectors.joining(", ")))));
  }

  private static URI uri(String text) {
    try {
      URI uri = URI.create(text.strip().replace(" ", "%20"));
      if (uri.getHost() != null
          && uri.getUserInfo() == null
          && uri.getPort() < 1 << 16
          && isUrl(text)) {
        return uri;
      }
    } catch (IllegalArgumentException e) {
      throw new InputException("The address has characters that a URL cannot have.", e);
    }
    throw new InputException(
        "An address starts with http or https, names a server, and holds no password.");
  }

  /**
   * As messages and provenance give it: with a hash in place of the query, which may hold a key.
   */
  public String shown() {
    return StringUtils.substringBefore(uri.toString(), "?")
        + (uri.getQuery() == null
            ? ""
            : "?…" + DigestUtils.sha256Hex(uri.getRawQuery()).substring(0, 6));
  }

  /** The downloaded file, with the part that the address names. */
  public Path partOf(Path file) {
    return part.isEmpty() ? file : file.resolveSibling(file.getFileName() + "#" + part);
  }

  /** A name that any file system takes. */
  String fileName() {
    String name =
        StringUtils.substringAfterLast(Objects.toString(uri.getPath(), ""), "/")
            .replaceAll("[^\\w.-]+", "_");
    return name.matches("\\w.*") ? StringUtils.right(name, 100) : "download";
  }
}
