package org.lnclink.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.InputException;

/** Provenance as one word of text, which can travel in a table's cell or a column's properties. */
public final class PackedProvenance {
  private static final String PREFIX = "lnclink2:";

  private PackedProvenance() {}

  public static String pack(Provenance provenance) {
    return pack(new History(provenance));
  }

  /** Any value in the same form. */
  public static String pack(Value value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      Store.write(value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return PREFIX + Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  /**
   * @param place where the text was found, for the message if it is damaged
   */
  public static Provenance unpack(String text, String place) {
    return unpack(text, place, History.class).provenance();
  }

  public static <V extends Value> V unpack(String text, String place, Class<V> type) {
    try {
      byte[] packed = Base64.getDecoder().decode(StringUtils.substringAfter(text, ":"));
      // Inflating it all first checks the checksum before any length is believed.
      InputStream in =
          new ByteArrayInputStream(
              new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes());
      return text.startsWith(FormatOneCells.PREFIX)
          ? type.cast(new History(Provenance.from(FormatOneCells.read(new DataInputStream(in)))))
          : Store.read(in, type);
    } catch (IOException | IllegalArgumentException | InputException e) {
      throw new InputException(
          place + ": the provenance is damaged or from a newer LncLink. Run its node again.", e);
    }
  }
}
