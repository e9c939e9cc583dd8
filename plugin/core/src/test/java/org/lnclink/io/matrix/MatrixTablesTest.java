package org.lnclink.io.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.Texts.table;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Embedding;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Texts;

class MatrixTablesTest {
  private static final float[][] VALUES = {{1, 0.5f, 0}, {0.5f, 1, 0.25f}, {0, 0.25f, 1}};

  private static Similarity similarity(Table table) {
    return TableToSimilarity.convert(
        table, Settings.of(SimilarityTableSettings.class), Progress.NONE);
  }

  private static Embedding embedding(Table table, String... settings) {
    return TableToEmbedding.convert(
        table, Settings.of(EmbeddingTableSettings.class, settings), Progress.NONE);
  }

  @Test
  void aSimilarityIsReadByItsNamesInAnyLayout() {
    for (String text :
        List.of(
            "x,a,b,c\na,1,.5,0\nb,.5,1,.25\nc,0,2.5e-1,1",
            "Title\n\n;c;a;b\nb;0,25;0,5;1\nc;1;0;0,25\na;0;1;0,5",
            "a,b,c\n1,.5,0\n.5,1,.25\n0,.25,1",
            "a,1,.5,0\nb,.5,1,.25\nc,0,.25,1",
            "first,second,similarity\na,b,0.5\nc,b,0.25")) {
      Similarity read = similarity(table(text));
      assertThat(read.on(Names.of("a", "b", "c"))).as(text).isDeepEqualTo(VALUES);
      assertThat(read.provenance().unchecked()).hasSize(1);
      assertThat(similarity(table(Texts.tsv(ToTable.of(read)))).values())
          .isDeepEqualTo(read.values());
    }
  }

  @Test
  void aFaultySimilarityIsRefused() {
    String[][] cases = {
      {"x,a,b\na,1,NaN\nb,NaN,1", "row 2, column 3: \"NaN\" is not a finite number"},
      {"x,a,b\na,1,-0.5\nb,-0.5,1", "\"-0.5\" is negative"},
      {"x,a,b\na,1,0.5\nb,0.1,1", "not symmetric"},
      {"x,a,a\na,1,1\na,1,1", "the name \"a\" is repeated"},
      {"x,a,b\na,1,0\nc,0,1", "\"c\" is not in both"},
      {"x,a,b\na,1,0", "is square"},
      {"1,0.5\n0.5,1", "has no names"},
      {"lncrna,disease\nH19,gout", "no matrix of numbers"},
    };
    for (String[] bad : cases) {
      assertThatThrownBy(() -> similarity(table(bad[0])), bad[0])
          .isInstanceOf(InputException.class)
          .hasMessageContaining(bad[1]);
    }
  }

  @Test
  void anEmbeddingOfTwoWidthsSurvivesToTable() {
    Embedding given =
        Embedding.of(
            "x",
            new Vectors(Names.of("H19"), new float[][] {{-1.5f, 2, 1e-9f}}),
            new Vectors(Names.of("gout", "H19"), new float[][] {{0.1f}, {3}}),
            Provenance.of("test").build());
    for (Table table : List.of(ToTable.of(given), table(Texts.tsv(ToTable.of(given))))) {
      Embedding read = embedding(table);
      for (Side side : Side.values()) {
        assertThat(read.vectors(side).names()).isEqualTo(given.vectors(side).names());
        assertThat(read.vectors(side).rows()).isDeepEqualTo(given.vectors(side).rows());
      }
      assertThat(read.provenance().unchecked()).hasSize(1);
    }
  }

  @Test
  void anEmbeddingNeedsNoHeaderButEveryNumber() {
    assertThat(embedding(table("gout 1 2\nflu 3 4"), "side=disease").vectors(Side.DISEASE).rows())
        .isDeepEqualTo(new float[][] {{3, 4}, {1, 2}});
    assertThatThrownBy(() -> embedding(table("n,f,g\nH19,1,2\nMEG3,,4")))
        .hasMessageContaining("row 3, column 2");
    assertThatThrownBy(() -> embedding(table("n,f\nH19,1\nH19,2")))
        .hasMessageContaining("second row");
  }
}
