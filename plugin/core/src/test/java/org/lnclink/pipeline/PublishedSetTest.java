package org.lnclink.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.Texts.links;
import static org.lnclink.testing.Texts.table;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.io.matrix.SimilarityTableSettings;
import org.lnclink.io.matrix.TableToSimilarity;
import org.lnclink.io.table.Lines;
import org.lnclink.io.table.Orientation;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Texts;

class PublishedSetTest {
  private static final Table SIMILARITY = table("1 0.2 0.1\n0.2 1 0.4\n0.1 0.4 1");
  private static final Table LNCRNAS = Lines.table("XIST\nH19\nMEG3\nPVT1");
  private static final Table DISEASES =
      Lines.table("No.\tName\n1\tgout\n2\t\"Carcinoma, Renal\"\n3\tgout");

  private static Network network(PublishedSet set) {
    return Texts.build(set.associations()).network();
  }

  private static float alike(PublishedSet set, String one, String other) {
    Similarity read =
        TableToSimilarity.convert(
            Objects.requireNonNull(set.diseaseSimilarity()),
            Settings.of(SimilarityTableSettings.class),
            Progress.NONE);
    return read.on(Names.of(List.of(one, other)))[0][1];
  }

  @Test
  void listsNameAMatrixEitherWayRoundAndNumberedPairs() {
    for (String text :
        List.of(
            "1 0 0\n0 1 0\n0 0 0\n0 0 1",
            "1,0,0,0\n0,1,0,0\n0,0,0,1",
            ",V1,V2,V3\n1,1,0,0\n2,0,1,0\n3,0,0,0\n4,0,0,1",
            "1 1\n2 2\n4 3",
            "0 0 1\n0 1 0\n1 1 1\n3 2 1",
            "disease,rna\n1,1\n2,2\n3,4")) {
      PublishedSet set =
          PublishedSet.of(List.of(table(text)), SIMILARITY, LNCRNAS, DISEASES, Orientation.AUTO);
      assertThat(links(network(set)))
          .as(text)
          .containsExactly("H19~Carcinoma, Renal", "PVT1~gout (2)", "XIST~gout");
      assertThat(network(set).lncrnas().size()).isEqualTo(4);
      assertThat(alike(set, "gout (2)", "Carcinoma, Renal")).isEqualTo(0.4f);
    }
  }

  @Test
  void twoMatricesWithoutNamesShareTheirOrder() {
    PublishedSet set =
        PublishedSet.of(
            List.of(table("1,0,0,0\n0,1,0,0\n0,0,0,1")), SIMILARITY, null, null, Orientation.AUTO);
    assertThat(links(network(set)))
        .containsExactly("lncRNA 1~disease 1", "lncRNA 2~disease 2", "lncRNA 4~disease 3");
    assertThat(alike(set, "disease 1", "disease 3")).isEqualTo(0.1f);
  }

  @Test
  void runningNumbersAreNamesWhereNoListReplacesThem() {
    for (String stem : List.of("disease ", "V", "")) {
      Table similarity =
          table(",#1,#2,#3\n#1,1,0.2,0.1\n#2,0.2,1,0.4\n#3,0.1,0.4,1".replace("#", stem));
      PublishedSet set =
          PublishedSet.of(
              List.of(table("lncrna,disease\nH19," + stem + "3")),
              similarity,
              null,
              null,
              Orientation.AUTO);
      assertThat(alike(set, stem + "2", stem + "3")).isEqualTo(0.4f);
    }
  }

  @Test
  void whatDoesNotFitIsNeverJoinedByPosition() {
    assertThatThrownBy(
            () ->
                PublishedSet.of(
                    List.of(table("1 0\n0 1")), SIMILARITY, null, null, Orientation.AUTO))
        .hasMessage("t.csv: it has 2 rows and 2 columns, which do not fit 3 names.");
    assertThatThrownBy(
            () ->
                PublishedSet.of(
                    List.of(table("x,a,b,c\nH19,1,0,0")), SIMILARITY, null, null, Orientation.AUTO))
        .hasMessageContaining("--disease-names");
    assertThatThrownBy(
            () ->
                PublishedSet.of(
                    List.of(table("NA,1\n2,2\n4,3")), null, LNCRNAS, DISEASES, Orientation.AUTO))
        .hasMessageContaining("row 1, column 1");
    // These could count from 0 as well as from 1.
    assertThatThrownBy(
            () ->
                PublishedSet.of(
                    List.of(table("1 1\n2 2\n2 1")), null, LNCRNAS, DISEASES, Orientation.AUTO))
        .hasMessageContaining("do not fit 4 and 3 names");
  }
}
