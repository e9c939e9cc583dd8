package org.lnclink.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Paper;
import org.lnclink.data.Similarity;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Source;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.InputException;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Stored;

class StoreTest {
  private final SplittableRandom random = new SplittableRandom(11);

  private String text() {
    List<String> pieces = List.of("a", "β", "\t", "\0", "🧬", "=", " ", "\n");
    StringBuilder text = new StringBuilder();
    random.ints(random.nextInt(5), 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));
    return text.toString();
  }

  private Names names(int count) {
    return Names.of(IntStream.range(0, count).mapToObj(i -> i + text()).toList());
  }

  private float[][] matrix(int rows, int columns) {
    float[][] values = new float[rows][columns];
    for (float[] row : values) {
      for (int j = 0; j < columns; j++) {
        row[j] = random.nextFloat();
      }
    }
    return values;
  }

  private Network network() {
    int rows = random.nextInt(1, 6);
    int columns = random.nextInt(1, 6);
    Cells cells = Samples.random(rows, columns, 0.4, random.nextLong()).cells();
    List<List<Paper>> papers = new ArrayList<>();
    for (int link = 0; link < cells.size(); link++) {
      papers.add(random.ints(link % 3, 0, 2030).mapToObj(y -> new Paper(text(), y)).toList());
    }
    Network.Reserved reserved =
        new Network.Reserved(
            BitSet.valueOf(new long[] {random.nextInt(1 << rows)}),
            BitSet.valueOf(new long[] {random.nextInt(1 << columns)}));
    Provenance provenance =
        Provenance.of("Test").source(new Source(text(), "00")).fact(text(), 1).warn(text()).build();
    Links links = new Links(names(rows), names(columns), cells);
    return new Network(links, names(columns).list(), papers, reserved, provenance);
  }

  private List<Value> values() {
    Network network = network();
    Provenance provenance = Provenance.of("Later").read(network).unchecked(text()).build();
    int count = random.nextInt(1, 5);
    Ontology.Term child =
        new Ontology.Term(
            "X:1",
            text(),
            List.of("X:9"),
            List.of(text()),
            List.of(text(), text()),
            new int[] {0},
            new int[][] {{0}});
    return List.of(
        network,
        new Ontology(List.of(Ontology.Term.of("X:0", text()), child), provenance),
        new Similarity(Side.DISEASE, text(), names(count), matrix(count, count), provenance),
        new Embedding(
            text(), Map.of(Side.LNCRNA, new Vectors(names(count), matrix(count, 3))), provenance));
  }

  private static Value read(byte[] bytes) throws IOException {
    return Store.read(new ByteArrayInputStream(bytes), Value.class);
  }

  @Test
  void valuesComeBackWhole() throws IOException {
    for (int trial = 0; trial < 25; trial++) {
      for (Value value : values()) {
        Value back = read(Stored.bytes(value));
        assertThat(back)
            .usingRecursiveComparison()
            .ignoringFieldsMatchingRegexes(".*derived")
            .isEqualTo(value);
        assertThat(Stored.bytes(back)).isEqualTo(Stored.bytes(value));
      }
    }
  }

  @Test
  void anyFlippedBitOrCutIsRefused() {
    for (Value value : values()) {
      byte[] whole = Stored.bytes(value);
      for (int position = 0; position < whole.length; position++) {
        byte[] flipped = whole.clone();
        flipped[position] ^= (byte) (1 << random.nextInt(8));
        byte[] cut = Arrays.copyOf(whole, position);
        assertThatThrownBy(() -> read(flipped)).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> read(cut)).hasMessageContaining("damaged");
      }
    }
  }

  @Test
  void aNewerFormatAsksForAnUpdate() {
    byte[] bytes = Stored.bytes(network());
    bytes[11] = Store.VERSION + 1;
    assertThatThrownBy(() -> read(bytes)).hasMessageContaining("Update LncLink");
  }

  @Test
  void theWrongKindIsNamed() {
    byte[] bytes = Stored.bytes(network());
    assertThatThrownBy(() -> Store.read(new ByteArrayInputStream(bytes), Similarity.class))
        .hasMessage("The stored value is of kind \"network\", where a Similarity is needed.");
  }
}
