package org.lnclink.store;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.lnclink.elements.Fields;

/**
 * Fields as big-endian bytes: a count, then each field's name, type letter and content. The reader
 * allocates only as bytes arrive, so a damaged length cannot exhaust memory.
 */
final class FieldsCodec {
  private static final int DEEPEST = 32;

  private FieldsCodec() {}

  static void write(Fields fields, DataOutputStream out) throws IOException {
    out.writeInt(fields.entries().size());
    for (Map.Entry<String, Object> field : fields.entries().entrySet()) {
      writeContent(field.getKey(), out);
      out.writeByte(letter(field.getValue()));
      writeContent(field.getValue(), out);
    }
  }

  private static char letter(Object value) {
    return switch (value.getClass().getSimpleName()) {
      case "String" -> 's';
      case "String[]" -> 'S';
      case "Boolean" -> 'z';
      case "Long" -> 'l';
      case "Double" -> 'n';

      case "int[]" -> 'i';
      case "int[][]" -> 'I';
      case "float[]" -> 'f';
      case "float[][]" -> 'F';
      case "double[]" -> 'd';
      case "Fields" -> 'p';
      case "Fields[]" -> 'P';
      default -> throw new IllegalStateException("No stored form for " + value.getClass());
    };
  }

  private static void writeContent(Object value, DataOutputStream out) throws IOException {
    if (value instanceof Fields part) {
      write(part, out);
    } else if (value instanceof Object[] list) {
      out.writeInt(list.length);
      for (Object element : list) {
        writeContent(element, out);
      }
    } else if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (value instanceof Long whole) {
      out.writeLong(whole);
    } else if (value instanceof Double number) {
      out.writeDouble(number);
    } else {
      byte[] bytes = bytesOf(value);
      out.writeInt(bytes.length);
      out.write(bytes);
    }
  }

  private static byte[] bytesOf(Object value) {
    if (value instanceof String text) {
      return text.getBytes(StandardCharsets.UTF_8);
    } else if (value instanceof int[] ints) {
      ByteBuffer buffer = ByteBuffer.allocate(Math.multiplyExact(ints.length, Integer.BYTES));
      buffer.asIntBuffer().put(ints);
      return buffer.array();
    } else if (value instanceof float[] floats) {
      ByteBuffer buffer = ByteBuffer.allocate(Math.multiplyExact(floats.length, Float.BYTES));
      buffer.asFloatBuffer().put(floats);
      return buffer.array();
    } else if (value instanceof double[] doubles) {
      ByteBuffer buffer = ByteBuffer.allocate(Math.multiplyExact(doubles.length, Double.BYTES));
      buffer.asDoubleBuffer().put(doubles);
      return buffer.array();
    }
    throw new IllegalStateException("No stored form for " + value.getClass());
  }

  static Fields read(DataInputStream in) throws IOException {
    return read(in, 0);
  }

  private static Fields read(DataInputStream in, int depth) throws IOException {
    if (depth > DEEPEST) {
      throw new IllegalArgumentException("its parts nest too deeply");
    }
    Fields fields = new Fields();
    for (int left = in.readInt(); left > 0; left--) {
      String name = text(in);
      switch (in.readByte()) {
        case 's' -> fields.put(name, text(in));
        case 'S' -> fields.putTexts(name, list(in, FieldsCodec::text));
        case 'z' -> fields.put(name, in.readBoolean());
        case 'l' -> fields.put(name, in.readLong());
        case 'n' -> fields.put(name, in.readDouble());

        case 'i' -> fields.put(name, ints(in));
        case 'I' -> fields.put(name, list(in, FieldsCodec::ints).toArray(int[][]::new));
        case 'f' -> fields.put(name, floats(in));
        case 'F' -> fields.put(name, list(in, FieldsCodec::floats).toArray(float[][]::new));
        case 'd' -> fields.put(name, doubles(in));
        case 'p' -> fields.put(name, read(in, depth + 1));
        case 'P' -> fields.putParts(name, list(in, inner -> read(inner, depth + 1)));
        default -> throw new IllegalArgumentException("a field has no known type");
      }
    }
    return fields;
  }

  interface Reader<T> {
    T read(DataInputStream in) throws IOException;
  }

  static <T> List<T> list(DataInputStream in, Reader<T> element) throws IOException {
    List<T> list = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      list.add(element.read(in));
    }
    return list;
  }

  private static byte[] bytes(DataInputStream in) throws IOException {
    int length = in.readInt();
    byte[] bytes = in.readNBytes(Math.max(0, length));
    if (bytes.length != length) {
      throw new EOFException();
    }
    return bytes;
  }

  static String text(DataInputStream in) throws IOException {
    return new String(bytes(in), StandardCharsets.UTF_8);
  }

  private static int[] ints(DataInputStream in) throws IOException {
    ByteBuffer buffer = ByteBuffer.wrap(bytes(in));
    int[] ints = new int[buffer.capacity() / Integer.BYTES];
    buffer.asIntBuffer().get(ints);
    return ints;
  }

  private static float[] floats(DataInputStream in) throws IOException {
    ByteBuffer buffer = ByteBuffer.wrap(bytes(in));
    float[] floats = new float[buffer.capacity() / Float.BYTES];
    buffer.asFloatBuffer().get(floats);
    return floats;
  }

  private static double[] doubles(DataInputStream in) throws IOException {
    ByteBuffer buffer = ByteBuffer.wrap(bytes(in));
    double[] doubles = new double[buffer.capacity() / Double.BYTES];
    buffer.asDoubleBuffer().get(doubles);
    return doubles;
  }
}
