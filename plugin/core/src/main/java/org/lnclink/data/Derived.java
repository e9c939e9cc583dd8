package org.lnclink.data;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Things that are costly to make from an immutable value, such as its indexes, made once. */
public final class Derived {
  private final Map<Object, Object> made = new ConcurrentHashMap<>();

  /**
   * @param variant tells apart things of one type
   */
  public <T> T get(Class<T> type, Object variant, Supplier<T> maker) {
    return type.cast(made.computeIfAbsent(List.of(type, variant), absent -> maker.get()));
  }
}
