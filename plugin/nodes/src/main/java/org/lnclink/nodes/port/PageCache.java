package org.lnclink.nodes.port;

import java.lang.ref.SoftReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Pages that were made from a port's object. KNIME opens a view at every click on its node, and a
 * map takes seconds to draw. Executing a node again gives new objects, so no page is ever stale.
 */
public final class PageCache {
  private final Map<Object, Slot> slots = Collections.synchronizedMap(new WeakHashMap<>());

  /** A second click waits for the first, and a page gives way when memory is short. */
  private static final class Slot {
    private SoftReference<@Nullable String> kept = new SoftReference<>(null);

    synchronized String get(Supplier<String> maker) {
      String page = kept.get();
      if (page == null) {
        page = maker.get();
        kept = new SoftReference<>(page);
      }
      return page;
    }
  }

  /** The initial data of view/index.html. */
  public Map<String, String> data(Object portObject, Supplier<String> maker) {
    return Map.of("html", slots.computeIfAbsent(portObject, unused -> new Slot()).get(maker));
  }
}
