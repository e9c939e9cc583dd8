package org.lnclink.store;

import java.io.DataInputStream;
import java.io.IOException;
import org.lnclink.elements.Fields;

/** Reads the provenance in the tables of workflows that were saved in format 1. */
final class FormatOneCells {
  static final String PREFIX = "lnclink1:";

  private FormatOneCells() {}

  /** Each field is a type from 1 to 5, a name, a count and that many items. Type 0 ends them. */
  static Fields read(DataInputStream in) throws IOException {
    Fields fields = new Fields();
    for (int type = in.readByte(); type != 0; type = in.readByte()) {
      String name = FieldsCodec.text(in);
      switch (type) {
        case 1 -> fields.put(name, FieldsCodec.list(in, FieldsCodec::text).get(0));
        case 2 -> fields.putTexts(name, FieldsCodec.list(in, FieldsCodec::text));
        case 3 ->
            fields.put(
                name,
                FieldsCodec.list(in, DataInputStream::readInt).stream().mapToInt(n -> n).toArray());
        case 4 -> fields.put(name, FieldsCodec.list(in, FormatOneCells::read).get(0));
        case 5 -> fields.putParts(name, FieldsCodec.list(in, FormatOneCells::read));
        default -> throw new IOException("Unknown type of field: " + type);
      }
    }
    return fields;
  }
}
