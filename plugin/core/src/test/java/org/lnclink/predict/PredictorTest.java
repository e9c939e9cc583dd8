package org.lnclink.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.model.Model;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.RankedFixtures;
import org.lnclink.testing.Samples;

class PredictorTest {
  private static final Model MODEL =
      RankedFixtures.extensible(Samples.links("A~DOID:2", "B~DOID:4"), (i, j) -> 10 * (i + 1) + j);

  private static Predictor.Result predict(Table.Builder pairs, String... settings) {
    return Predictor.predict(
        MODEL,
        pairs.build(),
        Settings.of(PredictorSettings.class, settings),
        RankedFixtures.ONTOLOGY,
        Progress.NONE);
  }

  @Test
  void scoresByNameInTheRowsOrderAndReportsUnknownNames() {
    Predictor.Result result =
        predict(
            Table.builder(Column.text("Disease"), Column.number("score"), Column.text("lncRNA"))
                .row("gastric cancer", 1, "b")
                .row("DOID:2", 2, "Z")
                .row("glioma", 3, "A")
                .row("lung cancer", null, "B")
                .row(null, 5, "A"));
    assertThat(result.scores()).containsExactly(21, Float.NaN, 12, 20, Float.NaN);
    assertThat(Predictor.columns(List.of(Column.number("Score"))))
        .last()
        .isEqualTo(Column.number("score_2"));
    assertThat(result.provenance().last().warnings())
        .containsExactly(
            "No score for 1 pair: the model cannot identify 1 lncRNA (\"Z\").",
            "No score for 1 pair: the model cannot identify 1 disease (\"(missing)\").");
    assertThat(result.provenance().seen()).isEqualTo(MODEL.provenance().seen());
  }

  @Test
  void needsItsColumnsAndSomeKnownPair() {
    Table.Builder pairs = Table.builder(Column.text("x"), Column.text("y")).row("A", "DOID:4");
    assertThatThrownBy(() -> predict(pairs)).hasMessageContaining("predictor.lncrnaColumn");
    assertThat(predict(pairs, "lncrnaColumn=x", "diseaseColumn=y").scores()).containsExactly(11);
    assertThatThrownBy(() -> predict(pairs, "lncrnaColumn=y", "diseaseColumn=x"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("none of the 1 pairs");
  }
}
