package org.lnclink.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The distinct things filed under what some names have in common, in the order they were added. */
final class Index<T> {
  private final UnaryOperator<String> keyOf;
  private final Map<String, List<T>> entries = new HashMap<>();

  Index(UnaryOperator<String> keyOf) {
    this.keyOf = keyOf;
  }

  void add(String name, T thing) {
    String key = keyOf.apply(name);
    if (!key.isEmpty()) {
      List<T> things = entries.computeIfAbsent(key, absent -> new ArrayList<>(1));
      if (!things.contains(thing)) {
        things.add(thing);
      }
    }
  }

  List<T> get(String name) {
    return entries.getOrDefault(keyOf.apply(name), List.of());
  }
}
