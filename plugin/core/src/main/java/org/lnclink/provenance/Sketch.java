package org.lnclink.provenance;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.MurmurHash3;
import org.jspecify.annotations.Nullable;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;

/**
 * Part of a similarity that came as plain numbers. It travels with everything that is made from the
 * similarity, so that an evaluation can hold it against links that no earlier stage has seen.
 *
 * @param what what messages call the similarity
 * @param rows for each name, its similarity to each name before it
 */
public record Sketch(String what, Side side, Names names, float[][] rows) {
  /** Their pairs take 200 KB. */
  private static final int MOST_NAMES = 320;

  /** Keeps the names with the lowest hashes, which do not depend on the order of the rows. */
  public static Sketch of(String what, Side side, Names names, float[][] values) {
    int[] kept =
        IntStream.range(0, names.size())
            .boxed()
            .sorted(
                Comparator.comparingInt(
                    i ->
                        MurmurHash3.hash32x86(
                            Names.key(names.get(i)).getBytes(StandardCharsets.UTF_8))))
            .limit(MOST_NAMES)
            .mapToInt(i -> i)
            .toArray();
    float[][] rows = new float[kept.length][];
    for (int a = 0; a < kept.length; a++) {
      rows[a] = new float[a];
      for (int b = 0; b < a; b++) {
        rows[a][b] = values[kept[a]][kept[b]];
      }
    }
    return new Sketch(
        what, side, Names.of(Arrays.stream(kept).mapToObj(names::get).toList()), rows);
  }

  Fields fields() {
    return new Fields()
        .put("what", what)
        .put("side", side.name())
        .put("names", names)
        .put("rows", rows);
  }

  static Sketch from(Fields fields) {
    return new Sketch(
        fields.text("what"),
        Side.valueOf(fields.text("side")),
        fields.names("names"),
        fields.floatRows("rows"));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sketch that
        && what.equals(that.what)
        && side == that.side
        && names.equals(that.names)
        && Arrays.deepEquals(rows, that.rows);
  }

  @Override
  public int hashCode() {
    return names.hashCode();
  }
}
