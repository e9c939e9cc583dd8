package org.lnclink.elements;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A value's content as named plain data, which is all that the stored format can hold. */
public final class Fields {
  private final Map<String, Object> entries = new LinkedHashMap<>();

  private Fields set(String name, Object value) {
    if (entries.put(name, value) != null) {
      throw new IllegalArgumentException("a field is repeated");
    }
    return this;
  }

  public Fields put(String name, String value) {
    return set(name, value);
  }

  public Fields put(String name, boolean value) {
    return set(name, value);
  }

  public Fields put(String name, long value) {
    return set(name, value);
  }

  public Fields put(String name, double value) {
    return set(name, value);
  }

  public Fields put(String name, int[] value) {
    return set(name, value);
  }

  public Fields put(String name, float[] value) {
    return set(name, value);
  }

  public Fields put(String name, double[] value) {
    return set(name, value);
  }

  public Fields put(String name, int[][] value) {
    return set(name, value);
  }

  public Fields put(String name, float[][] value) {
    return set(name, value);
  }

  public Fields put(String name, Fields value) {
    return set(name, value);
  }

  public Fields put(String name, Names value) {
    return putTexts(name, value.list());
  }

  public Fields putTexts(String name, List<String> value) {
    return set(name, value.toArray(String[]::new));
  }

  public Fields putParts(String name, List<Fields> value) {
    return set(name, value.toArray(Fields[]::new));
  }

  public boolean has(String name) {
    return entries.containsKey(name);
  }

  public String text(String name) {
    return get(name, String.class);
  }

  public boolean flag(String name) {
    return get(name, Boolean.class);
  }

  public long whole(String name) {
    return get(name, Long.class);
  }

  public int integer(String name) {
    return Math.toIntExact(whole(name));
  }

  public double number(String name) {
    return get(name, Double.class);
  }

  public int[] ints(String name) {
    return get(name, int[].class);
  }

  public float[] floats(String name) {
    return get(name, float[].class);
  }

  public double[] doubles(String name) {
    return get(name, double[].class);
  }

  public int[][] intRows(String name) {
    return get(name, int[][].class);
  }

  public float[][] floatRows(String name) {
    return get(name, float[][].class);
  }

  public Fields part(String name) {
    return get(name, Fields.class);
  }

  public Names names(String name) {
    return Names.of(texts(name));
  }

  public List<String> texts(String name) {
    return List.of(get(name, String[].class));
  }

  public List<Fields> parts(String name) {
    return List.of(get(name, Fields[].class));
  }

  /** Every field, in the order put. */
  public Map<String, Object> entries() {
    return Collections.unmodifiableMap(entries);
  }

  private <T> T get(String name, Class<T> type) {
    Object value = entries.get(name);
    if (!type.isInstance(value)) {
      throw new IllegalArgumentException("the field " + name + " is missing or of the wrong type");
    }
    return type.cast(value);
  }
}
