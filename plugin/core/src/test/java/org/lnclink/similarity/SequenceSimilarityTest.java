package org.lnclink.similarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Samples;

class SequenceSimilarityTest {
  private static Table table(String... namesAndSequences) {
    Table.Builder table = Table.builder(Column.text("lncrna"), Column.text("sequence"));
    for (String cell : namesAndSequences) {
      table.cell(cell);
    }
    return table.build();
  }

  private static Similarity compare(Table table, @Nullable Network network, String... settings) {
    return SequenceSimilarity.compute(
        table, network, Settings.of(SequenceSettings.class, settings), Progress.NONE);
  }

  private static int editCost(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        cost[i][j] =
            i == 0 || j == 0
                ? i + j
                : Math.min(
                    1 + Math.min(cost[i - 1][j], cost[i][j - 1]),
                    cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 2));
      }
    }
    return cost[a.length()][b.length()];
  }

  private static float expected(String a, String b) {
    int lengths = a.length() + b.length();
    return (float) ((double) (lengths - editCost(a, b)) / lengths);
  }

  private static String sequence(SplittableRandom random) {
    String alphabet = "ACGTNRY".substring(0, random.nextInt(1, 8));
    int length =
        random.nextBoolean()
            ? random.nextInt(1, 300)
            : 63 * random.nextInt(1, 4) + random.nextInt(-1, 2);
    StringBuilder text = new StringBuilder();
    random.ints(length, 0, alphabet.length()).forEach(i -> text.append(alphabet.charAt(i)));
    return text.toString();
  }

  @Test
  void equalsDynamicProgramming() {
    SplittableRandom random = new SplittableRandom(7);
    for (int trial = 0; trial < 500; trial++) {
      String a = sequence(random);
      String b = sequence(random);
      float expected = expected(a, b);
      assertThat(compare(table("a", a, "b", b), null).values())
          .as("%s and %s", a, b)
          .isDeepEqualTo(new float[][] {{1, expected}, {expected, 1}});
    }
  }

  @Test
  void equalsDynamicProgrammingAcrossBatches() {
    SplittableRandom random = new SplittableRandom(8);
    int count = 600;
    String[] cells = new String[2 * count];
    Arrays.setAll(cells, k -> k % 2 == 0 ? "L" + k : sequence(random));
    float[][] values = compare(table(cells), null).values();
    for (int trial = 0; trial < 3000; trial++) {
      int i = random.nextInt(count);
      int j = random.nextInt(count);
      assertThat(values[i][j]).isEqualTo(expected(cells[2 * i + 1], cells[2 * j + 1]));
    }
  }

  @Test
  void ignoresCaseAndTakesUracilAsThymine() {
    assertThat(compare(table("a", "acgu", "b", "AC-GT"), null).values()[0][1]).isEqualTo(1);
  }

  @Test
  void comparesAHundredKilobases() {
    Table table = table("a", "ACGT".repeat(25_000), "b", "AT".repeat(25_000));
    assertThat(compare(table, null).values()[0][1]).isEqualTo(2 / 3f);
  }

  @Test
  void takesTheLongestOrTheBestTranscript() {
    Table table = table("a", "CC", "b", "CC", "A", "AAAACC");
    assertThat(compare(table, null).values()[0]).containsExactly(1, 0.5f);
    assertThat(compare(table, null, "transcripts=best-match").values()[0]).containsExactly(1, 1);
  }

  @Test
  void reportsCoverageAndSeesNoLinks() {
    Network network = Samples.matrix("1", "1", "1");
    Table table = table("l2", "ACGT", "L0", "ACGG", "L1", "", "new", "ACGT");
    Similarity similarity = compare(table, network);
    assertThat(similarity.on(network.lncrnas()))
        .isDeepEqualTo(new float[][] {{1, 0, .75f}, {0, 1, 0}, {.75f, 0, 1}});
    assertThat(similarity.provenance().last().facts()).containsValue("2 of 3");
    assertThat(similarity.provenance().seen()).isEmpty();
    assertThat(compare(table, network, "newLncrnas=true").names().list())
        .containsExactly("L2", "L0", "new");
  }

  @Test
  void refusesAProtein() {
    assertThatThrownBy(() -> compare(table("a", "MKLE"), null))
        .hasMessageContaining("the sequence of a has \"L\" at position 3");
  }
}
