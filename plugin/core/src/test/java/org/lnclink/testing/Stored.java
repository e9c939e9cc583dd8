package org.lnclink.testing;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.lnclink.provenance.Value;
import org.lnclink.store.Store;

/** Values through their stored form. */
public final class Stored {
  private Stored() {}

  public static byte[] bytes(Value value) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      Store.write(value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  /** The value as it comes back after being saved. */
  public static <V extends Value> V copy(V value, Class<V> type) {
    try {
      return Store.read(new ByteArrayInputStream(bytes(value)), type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
