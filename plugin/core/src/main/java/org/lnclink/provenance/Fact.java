package org.lnclink.provenance;

import java.util.function.Function;

/**
 * The typed key of something that a stage found out and that later code acts on. What is only shown
 * to the user needs no key.
 *
 * @param name what pages call it. It is stored, and so is permanent.
 * @param reader turns the stored text back into the value
 */
public record Fact<T>(String name, Function<String, T> reader) {
  public static Fact<String> text(String name) {
    return new Fact<>(name, text -> text);
  }

  public static Fact<Integer> count(String name) {
    return new Fact<>(name, Integer::valueOf);
  }
}
