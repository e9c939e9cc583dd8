package org.lnclink.evaluation;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.function.IOSupplier;
import org.lnclink.data.Fields;
import org.lnclink.data.InputException;
import org.lnclink.data.Provenance;

/** Provenance as one word of text, which can travel in a table's cell or a column's properties. */
final class PackedProvenance {
  private static final String VERSION = "lnclink1:";
  private static final int END = 0;
  private static final int TEXT = 1;
  private static final int TEXTS = 2;
  private static final int INTS = 3;
  private static final int PART = 4;
  private static final int PARTS = 5;

  private PackedProvenance() {}

  static String pack(Provenance provenance) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
      write(provenance.fields(), out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return VERSION + Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  /**
   * @param place where the text was found, for the message if it is damaged
   */
  static Provenance unpack(String text, String place) {
    try {
      byte[] packed = Base64.getDecoder().decode(text.replaceFirst("^" + VERSION, ""));
      // Inflating it all first checks the checksum before any length is believed.
      byte[] bytes = new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes();
      return Provenance.from(read(new DataInputStream(new ByteArrayInputStream(bytes))));
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException(
          place + ": the provenance is damaged or from a newer LncLink. Run its node again.", e);
    }
  }

  private static void write(Fields fields, DataOutputStream out) throws IOException {
    for (Map.Entry<String, Object> entry : fields.entries().entrySet()) {
      Object value = entry.getValue();
      if (value instanceof String text) {
        head(TEXT, entry.getKey(), 1, out);
        write(text, out);
      } else if (value instanceof String[] texts) {
        head(TEXTS, entry.getKey(), texts.length, out);
        for (String text : texts) {
          write(text, out);
        }
      } else if (value instanceof int[] numbers) {
        head(INTS, entry.getKey(), numbers.length, out);
        for (int number : numbers) {
          out.writeInt(number);
        }
      } else if (value instanceof Fields[] parts) {
        head(PARTS, entry.getKey(), parts.length, out);
        for (Fields part : parts) {
          write(part, out);
        }
      } else {
        head(PART, entry.getKey(), 1, out);
        write((Fields) value, out);
      }
    }
    out.write(END);
  }

  private static void head(int kind, String name, int count, DataOutputStream out)
      throws IOException {
    out.write(kind);
    write(name, out);
    out.writeInt(count);
  }

  private static void write(String text, DataOutputStream out) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static Fields read(DataInputStream in) throws IOException {
    Fields fields = new Fields();
    for (int kind = in.readByte(); kind != END; kind = in.readByte()) {
      String name = text(in);
      int count = in.readInt();
      switch (kind) {
        case TEXT -> fields.put(name, text(in));
        case PART -> fields.put(name, read(in));
        case TEXTS -> fields.putTexts(name, list(count, () -> text(in)));
        case PARTS -> fields.putParts(name, list(count, () -> read(in)));
        case INTS -> fields.put(name, list(count, in::readInt).stream().mapToInt(n -> n).toArray());
        default -> throw new IOException("Unknown kind of field: " + kind);
      }
    }
    return fields;
  }

  private static <T> List<T> list(int count, IOSupplier<T> next) throws IOException {
    List<T> values = new ArrayList<>();
    while (values.size() < count) {
      values.add(next.get());
    }
    return values;
  }

  private static String text(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
  }
}
