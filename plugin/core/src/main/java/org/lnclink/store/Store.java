package org.lnclink.store;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.lnclink.elements.Fields;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.InputException;

/**
 * The stored form of a value: a signature, the format version, the kind of value, its fields, and a
 * checksum. It holds plain data alone, so reading it runs nothing that it contains.
 */
public final class Store {
  /** Raise it with any change to a value's fields, and let its reader take the older fields too. */
  public static final int VERSION = 2;

  private static final byte[] SIGNATURE = "LNCLINK\n".getBytes(StandardCharsets.US_ASCII);
  private static final int BUFFER = 1 << 16;

  private Store() {}

  /** Writes the value and leaves the stream open. */
  public static void write(Value value, OutputStream target) throws IOException {
    CheckedOutputStream checked = new CheckedOutputStream(target, new CRC32C());
    DataOutputStream out = new DataOutputStream(new BufferedOutputStream(checked, BUFFER));
    out.write(SIGNATURE);
    out.writeInt(VERSION);
    FieldsCodec.write(fields(value), out);
    out.flush();
    out.writeInt((int) checked.getChecksum().getValue());
    out.flush();
  }

  /** Reads a value that takes up the rest of the stream, and leaves the stream open. */
  public static <V extends Value> V read(InputStream source, Class<V> type) throws IOException {
    CheckedInputStream checked =
        new CheckedInputStream(new BufferedInputStream(source, BUFFER), new CRC32C());
    DataInputStream in = new DataInputStream(checked);
    Value value;
    try {
      if (!Arrays.equals(in.readNBytes(SIGNATURE.length), SIGNATURE)) {
        throw new InputException("The stored value is damaged, or was not saved by LncLink.");
      }
      int version = in.readInt();
      if (version > VERSION) {
        throw InputException.of(
            "The stored value has format %d, from a newer LncLink; this one reads up to format %d."
                + " Update LncLink to open it.",
            version, VERSION);
      }
      Fields stored = FieldsCodec.read(in);
      if ((int) checked.getChecksum().getValue() != in.readInt()) {
        throw new IllegalArgumentException("its checksum is wrong");
      }
      value = value(stored, Value.class);
    } catch (EOFException e) {
      throw damaged("it ends too soon", e);
    } catch (IllegalArgumentException e) {
      throw damaged(String.valueOf(e.getMessage()), e);
    } catch (IndexOutOfBoundsException | ArithmeticException | NegativeArraySizeException e) {
      throw damaged("its parts do not fit together", e);
    }
    return as(value, type);
  }

  /** A value's kind and content, so that it can be stored inside another. */
  public static Fields fields(Value value) {
    return new Fields().put("kind", Kinds.tag(value)).put("value", value.fields());
  }

  /** The value that {@link #fields} describes. */
  public static <V extends Value> V value(Fields stored, Class<V> type) {
    return as(Kinds.read(stored.text("kind"), stored.part("value")), type);
  }

  private static <V extends Value> V as(Value value, Class<V> type) {
    if (!type.isInstance(value)) {
      throw InputException.of(
          "The stored value is of kind \"%s\", where a %s is needed.",
          Kinds.tag(value), type.getSimpleName());
    }
    return type.cast(value);
  }

  private static InputException damaged(String how, Exception cause) {
    return new InputException(
        "The stored value is damaged: " + how + ". Run the node that made it again.", cause);
  }
}
