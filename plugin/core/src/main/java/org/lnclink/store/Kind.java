package org.lnclink.store;

import java.util.List;
import java.util.function.Function;
import org.lnclink.elements.Fields;
import org.lnclink.provenance.Value;

/**
 * A kind of value that can be stored.
 *
 * @param tag stands in the stored form, and so is permanent; the class may be renamed
 */
public record Kind(String tag, Class<? extends Value> type, Function<Fields, Value> reader) {
  /** A service by which packages further down the list register their kinds. */
  public interface Provider {
    List<Kind> kinds();
  }
}
