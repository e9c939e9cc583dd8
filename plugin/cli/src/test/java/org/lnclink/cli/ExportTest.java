package org.lnclink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Embedding;
import org.lnclink.elements.Side;
import org.lnclink.io.matrix.EmbeddingTableSettings;
import org.lnclink.io.matrix.TableToEmbedding;
import org.lnclink.io.table.TableFiles;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

class ExportTest extends CommandTest {
  private static final String SMALL =
      " --set example.lncrnas=30 --set example.diseases=16 --set example.links=110";

  @Test
  void embeddingsAreATableThatReadsBack() {
    assertThat(run("export embeddings --set gcn.epochs=5 --out ~gcn.tsv" + SMALL))
        .as(said)
        .isZero();
    Embedding read =
        TableToEmbedding.convert(
            TableFiles.read(folder.resolve("gcn.tsv")),
            Settings.of(EmbeddingTableSettings.class),
            Progress.NONE);
    assertThat(read.vectors(Side.LNCRNA).names().size()).isEqualTo(30);
    assertThat(read.vectors(Side.DISEASE).names().size()).isEqualTo(16);

    assertThat(run("export embeddings --model nagtlda --set sdne.epochs=5 --out ~all.tsv" + SMALL))
        .as(said)
        .isZero();
    assertThat(folder.resolve("all.tsv"))
        .content()
        .startsWith("side\tname\tnafs_global_1\t")
        .contains("\tnafs_local_1\t", "\tsdne_1\t");
    assertThat(run("export embeddings --model ranker --out ~no.tsv")).isEqualTo(2);
    assertThat(said).contains("has no embeddings. Those that have are: nagtlda, magcnse");
  }

  @Test
  void aGraphHoldsTheCandidatesThatAreAskedFor() throws IOException {
    Files.writeString(
        folder.resolve("a.csv"),
        "lncrna,disease\nH19,gout\nH19,flu\nXIST,gout\nMEG3,gout\nPVT1,acne\n");
    String[][] cases = {
      {"", "3"},
      {" --disease flu", "3"},
      {" --disease flu --top 2", "2"},
      {" --lncrna xist", "2"},
      {" --lncrna XIST --disease flu", "1"},
      {" --lncrna H19 --disease flu", "0"}
    };
    for (String[] one : cases) {
      assertThat(run("export graph --model degree --associations ~a.csv --out ~g.graphml" + one[0]))
          .as(said)
          .isZero();
      assertThat(
              StringUtils.countMatches(
                  StringUtils.substringAfter(
                      Files.readString(folder.resolve("g.graphml")), "<edge "),
                  ">candidate<"))
          .as(one[0])
          .isEqualTo(Integer.parseInt(one[1]));
    }
    assertThat(run("export graph --model degree --associations ~a.csv --out ~a.csv")).isEqualTo(2);
  }
}
