package org.lnclink.model.biology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.data.biology.GeneDiseases;
import org.lnclink.data.biology.Partners;
import org.lnclink.data.biology.Profiles;
import org.lnclink.elements.Side;
import org.lnclink.io.biology.PartnerReader;
import org.lnclink.io.biology.PartnerSettings;
import org.lnclink.io.biology.ProfileReader;
import org.lnclink.io.biology.ProfileSettings;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.ExampleBiology;
import org.lnclink.pipeline.ExampleSettings;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Stored;

class BiologyViewsTest {
  private static final Network NETWORK = Samples.matrix("10", "01", "11", "10");

  /** L3 is not in the table. */
  private static final Biology PROFILES =
      Samples.biology(
          profiles(
              new Object[][] {
                {"L0", 1, 1, null}, {"L1", 0, null, null}, {"L2", -1, -1, null}, {"other", 9, 9, 9}
              }));

  private static Profiles profiles(Object[][] rows) {
    Table.Builder table =
        Table.builder(
            Column.text("gene"), Column.number("a"), Column.number("b"), Column.number("c"));
    Arrays.stream(rows).forEach(table::row);
    return ProfileReader.read(
        table.build(), Settings.of(ProfileSettings.class, "values=changes"), Progress.NONE);
  }

  private static Partners partners(String... pairs) {
    Table.Builder table = Table.builder(Column.text("lncrna"), Column.text("partner"));
    Arrays.stream(pairs).forEach(pair -> table.row((Object[]) pair.split(" ")));
    return PartnerReader.read(table.build(), Settings.of(PartnerSettings.class), Progress.NONE);
  }

  private static Similarity compare(Biology biology, String source) {
    return BiologySimilarity.compute(
        NETWORK,
        biology,
        Settings.of(BiologySimilaritySettings.class, "source=" + source),
        Progress.NONE);
  }

  @Test
  void profilesAreComparedWhereBothHaveAValue() {
    Similarity similarity = compare(PROFILES, "profiles");
    assertThat(similarity.names().list()).containsExactly("L0", "L1", "L2");
    // L0 and L1 differ by 1 in the one condition of two that they share; L0 and L2 by 2 and by √2.
    assertThat(similarity.values()[0])
        .containsExactly(
            new float[] {1, (float) Math.exp(-1) / 2, (float) Math.exp(-3)}, within(1e-6f));
    assertThat(similarity.values()[1][0]).isEqualTo(similarity.values()[0][1]);
    assertThat(similarity.provenance().seen()).isEmpty();
  }

  @Test
  void aRarePartnerCountsForMoreAndATableHasNoSayAboutANameThatItLacks() {
    Partners first = partners("L0 common", "L0 rare", "L1 common", "L2 common", "L3 rare");
    double common = Math.log(1 + 4 / 3.0);
    double rare = Math.log(1 + 4 / 2.0);
    double length = Math.hypot(common, rare);
    float[] row =
        compare(Samples.biology(first, partners("L0 one", "L1 one")), "partners").values()[0];
    assertThat(row)
        .containsExactly(
            new float[] {
              1,
              (float) (common / length + 1) / 2,
              (float) (common / length),
              (float) (rare / length)
            },
            within(1e-6f));
  }

  @Test
  void theEmbeddingTellsAMissingValueFromTheMean() {
    Biology biology = PROFILES.with(partners("L0 a", "L0 b", "L1 c", "L1 d", "L2 e"));
    Embedding embedding =
        BiologyEmbedding.compute(
            NETWORK,
            biology,
            Settings.of(BiologyEmbeddingSettings.class, "width=3"),
            Progress.NONE);
    float[][] rows = embedding.vectors(Side.LNCRNA).rows();
    assertThat(rows[1]).startsWith(0, 0, 0, 1 / 3f).endsWith(1);
    assertThat(rows[3]).startsWith(0, 0, 0, 0).endsWith(0).hasSizeLessThan(9);
    assertThat(embedding.provenance().seen()).isEmpty();
  }

  @Test
  void aSourceThatIsNotThereIsNamed() {
    assertThatThrownBy(() -> compare(PROFILES, "partners"))
        .hasMessageContaining("Connect a Partners node");
  }

  @Test
  void theTablesAreStoredTogetherInTheirOrder() {
    ExampleSettings small = Settings.of(ExampleSettings.class, "lncrnas=20");
    Biology biology =
        ExampleBiology.generate(small).tables().parse(Configuration.of(), Progress.NONE);
    Biology copy = Stored.copy(biology, Biology.class);
    assertThat(copy.tables())
        .hasExactlyElementsOfTypes(
            GeneCatalogue.class,
            Profiles.class,
            Profiles.class,
            Partners.class,
            GeneDiseases.class);
    assertThat(Stored.bytes(copy)).isEqualTo(Stored.bytes(biology));
    assertThat(copy.provenance().isMadeUp()).isTrue();
  }
}
