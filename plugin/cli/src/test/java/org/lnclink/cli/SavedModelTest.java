package org.lnclink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Rows;
import org.lnclink.io.table.TableFiles;

class SavedModelTest extends CommandTest {
  private static final String SMALL =
      " --set example.lncrnas=30 --set example.diseases=16 --set example.links=110 --set ranker.steps=20 --set ranker.trees=10 --set ranker.rounds=4";

  @BeforeEach
  void writeInputs() throws IOException {
    Files.writeString(
        folder.resolve("a.csv"), "lncrna,disease\nH19,gout\nH19,flu\nCDKN2B-AS1,gout\nPVT1,acne\n");
    Files.writeString(folder.resolve("aliases.csv"), "symbol,alias\nCDKN2B-AS1,ANRIL\n");
  }

  @Test
  void aSavedModelRanksAsAFreshOneAndHasTheSameBytesEachTime() throws IOException {
    assertThat(run("train --seed 3 --out ~one.model" + SMALL)).as(said).isZero();
    assertThat(run("train --seed 3 --threads 1 --out ~two.model" + SMALL)).isZero();
    assertThat(folder.resolve("two.model")).hasSameBinaryContentAs(folder.resolve("one.model"));
    assertThat(run("predict --seed 3 --out ~fresh" + SMALL)).isZero();
    assertThat(run("predict --model-file ~one.model --out ~saved")).as(said).isZero();
    assertThat(folder.resolve("saved/candidates.tsv"))
        .hasSameBinaryContentAs(folder.resolve("fresh/candidates.tsv"));
    assertThat(folder.resolve("saved/shortlist.tsv"))
        .hasSameBinaryContentAs(folder.resolve("fresh/shortlist.tsv"));
  }

  @Test
  void aSavedModelRanksDiseasesForAnLncRnaByItsAlias() throws IOException {
    assertThat(run("train --model degree --associations ~a.csv --aliases ~aliases.csv --out ~m"))
        .isZero();
    assertThat(run("predict --model-file ~m --lncrna ANRIL --out ~out")).as(said).isZero();
    assertThat(
            Rows.of(TableFiles.read(folder.resolve("out/candidates.tsv"))).stream()
                .map(row -> row.text("lncrna") + "~" + row.text("disease")))
        .containsExactlyInAnyOrder("CDKN2B-AS1~acne", "CDKN2B-AS1~flu");
  }

  /** Model Writer's object.file is what a workflow keeps as a port's portobject.zip. */
  @Test
  void theModelsOfTheFirstReleaseOpen() throws IOException {
    try (ZipFile fixture = new ZipFile("../../test/workflows/fixtures/every-node-1.0.0.knwf");
        ZipOutputStream file =
            new ZipOutputStream(Files.newOutputStream(folder.resolve("old.model")))) {
      file.putNextEntry(new ZipEntry("object.file"));
      fixture
          .getInputStream(
              fixture.getEntry("every-node/Link Ranker (#22)/port_1/object/portobject.zip"))
          .transferTo(file);
    }
    assertThat(run("predict --model-file ~old.model --top 2 --out ~out")).as(said).isZero();
    assertThat(TableFiles.read(folder.resolve("out/candidates.tsv")).size()).isEqualTo(2 * 16);
  }

  @Test
  void whatASavedModelCannotUseAndADamagedFileAreRefused() throws IOException {
    assertThat(run("train --model degree --associations ~a.csv --out ~m")).isZero();
    byte[] bytes = Files.readAllBytes(folder.resolve("m"));
    Files.write(folder.resolve("cut"), Arrays.copyOf(bytes, bytes.length / 2));
    String[][] cases = {
      {"~m --associations ~a.csv", "already trained"},
      {"~m --seed 2", "--seed would have no effect"},
      {"~m --model ranker", "--model would"},
      {"~cut", "cut: it is damaged"},
      {"~a.csv", "is not from lnclink train"},
      {"~absent", "no such file"}
    };
    for (String[] bad : cases) {
      assertThat(run("predict --out ~out --model-file " + bad[0])).isEqualTo(2);
      assertThat(said.lines()).singleElement().asString().contains(bad[1]);
    }
  }
}
