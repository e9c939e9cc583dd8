package org.lnclink.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.Embedding;
import org.lnclink.data.LongTable;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.Fold;
import org.lnclink.store.PackedProvenance;
import org.lnclink.testing.PlantedStudies;

class PairFeaturesTest {
  private final Network network = PlantedStudies.grouped();
  private final Fold fold = PlantedStudies.firstFold(network);

  /** Each node's number and degree. */
  private static Embedding embedding(Network network) {
    Map<Side, Vectors> sides = new EnumMap<>(Side.class);
    for (Side side : Side.values()) {
      int[][] neighbours = network.cells().neighbours(side);
      float[][] rows = new float[neighbours.length][];
      Arrays.setAll(rows, node -> new float[] {node, neighbours[node].length});
      sides.put(side, new Vectors(network.names(side), rows));
    }
    return new Embedding("count", sides, Provenance.of("Counting").read(network).build());
  }

  private PairFeatures.Result build(Network labels, Network described, String... settings) {
    return PairFeatures.build(
        labels,
        List.of(embedding(described)),
        fold,
        Settings.of(PairSettings.class, settings),
        Progress.NONE);
  }

  /** Keeps the two columns of names and appends a probability, as a KNIME predictor can. */
  private Evaluation.Result predictAndEvaluate(LongTable rows) {
    Table pairs = whole(rows);
    Table.Builder scored =
        Table.builder(
            pairs.columns().get(0), pairs.columns().get(1), Table.Column.number("P (label=link)"));
    for (int row = 0; row < pairs.size(); row++) {
      double product = (pairs.number(row, 3) + 0.5) * (pairs.number(row, 5) + 0.5);
      scored.row(pairs.text(row, 0), pairs.text(row, 1), product);
    }
    return Evaluation.ofScores(
        fold, scored.build(), null, null, PlantedStudies.evaluation(), Progress.NONE);
  }

  @Test
  void labelsLinksAndUnknownPairs() {
    Network training = fold.training();
    Table table = whole(build(training, training).training());
    assertThat(table.columns())
        .extracting(Table.Column::name)
        .containsExactly(
            "lncrna",
            "disease",
            "lncrna count 1",
            "lncrna count 2",
            "disease count 1",
            "disease count 2",
            "label");
    assertThat(table.size()).isEqualTo(6 * training.cells().size());
    for (int row = 0; row < table.size(); row++) {
      int lncrna = (int) table.number(row, 2);
      int disease = (int) table.number(row, 4);
      assertThat(table.text(row, 0) + table.text(row, 1)).isEqualTo("L" + lncrna + "D" + disease);
      assertThat(table.text(row, 6))
          .isEqualTo(training.cells().contains(lncrna, disease) ? "link" : "unknown");
    }
  }

  @Test
  void anotherLearnerIsMeasuredLikeOurOwn() {
    Table test = predictAndEvaluate(build(fold.training(), fold.training()).toScore()).metrics();
    assertThat(PlantedStudies.numbers(test, "auc")[0])
        .isEqualTo(PlantedStudies.numbers(test, "auc")[1]);
    assertThat(PlantedStudies.numbers(test, "auc_all")[0]).isNaN();
    assertThat(PlantedStudies.texts(test, "not_checked"))
        .containsExactly("the table that the learner behind \"P (label=link)\" was trained on", "");
    Table all =
        predictAndEvaluate(build(fold.training(), fold.training(), "toScore=all").toScore())
            .metrics();
    assertThat(PlantedStudies.numbers(all, "aupr_all")[0])
        .isEqualTo(PlantedStudies.numbers(all, "aupr_all")[1]);
  }

  @Test
  void theLeakCheckFollowsTheColumns() {
    assertThatThrownBy(() -> predictAndEvaluate(build(fold.training(), network).toScore()))
        .hasMessageStartingWith("Leak: Counting");
    assertThatThrownBy(() -> predictAndEvaluate(build(network, fold.training()).toScore()))
        .hasMessageStartingWith("Leak: Pair Features");
  }

  @Test
  void withoutAFoldEveryUnknownPairIsToScore() {
    PairSettings settings = Settings.of(PairSettings.class);
    List<Embedding> twice = List.of(embedding(network), embedding(network));
    LongTable pairs = PairFeatures.build(network, twice, null, settings, Progress.NONE).toScore();
    assertThat(pairs.size()).isEqualTo(60 * 30 - network.cells().size());
    assertThat(pairs.columns()).extracting(Table.Column::name).hasSize(10).doesNotHaveDuplicates();
  }

  @Test
  void damagedPropertiesAreRefused() {
    String packed = PackedProvenance.pack(fold.provenance());
    assertThat(PackedProvenance.unpack(packed, "here")).isEqualTo(fold.provenance());
    assertThatThrownBy(() -> PackedProvenance.unpack(packed.substring(0, 101), "here"))
        .hasMessageContaining("here: the provenance is damaged");
  }

  private static Table whole(LongTable rows) {
    List<Table> parts = new ArrayList<>();
    rows.parts().forEach(parts::add);
    return Tables.concatenate(rows.columns(), parts);
  }

  @ParameterizedTest
  @ValueSource(strings = {"test", "all"})
  void theAnswersAreThoseOfTheFairTestAndStandApart(String choice) {
    PairFeatures.Result result = build(fold.training(), fold.training(), "toScore=" + choice);
    Table pairs = whole(result.toScore());
    List<String> answers = PlantedStudies.texts(whole(result.answers()), "label");
    assertThat(pairs.indexOf("label")).isEqualTo(Names.ABSENT);
    assertThat(answers).hasSize(pairs.size());
    for (int row = 0; row < pairs.size(); row++) {
      assertThat(answers.get(row).equals("link"))
          .isEqualTo(
              fold.exam()
                  .hidden()
                  .contains((int) pairs.number(row, 2), (int) pairs.number(row, 4)));
    }
    assertThat((long) Collections.frequency(answers, "unknown"))
        .isEqualTo(
            choice.equals("test")
                ? fold.exam().negativeCount()
                : fold.exam().candidateCount() - fold.exam().hidden().size());
  }

  @Test
  void aWideTableComesInSmallPartsWithEveryRowOnce() {
    Embedding wide =
        Embedding.of(
            "wide",
            new Vectors(network.lncrnas(), new float[60][500]),
            new Vectors(network.diseases(), new float[30][500]),
            network.provenance());
    LongTable pairs =
        PairFeatures.build(
                network, List.of(wide), null, Settings.of(PairSettings.class), Progress.NONE)
            .toScore();
    List<String> names = new ArrayList<>();
    for (Table part : pairs.parts()) {
      assertThat(part.size()).isLessThan(200);
      IntStream.range(0, part.size())
          .forEach(row -> names.add(part.text(row, 0) + part.text(row, 1)));
    }
    assertThat(Set.copyOf(names)).hasSize(60 * 30 - network.cells().size()).hasSameSizeAs(names);
  }
}
