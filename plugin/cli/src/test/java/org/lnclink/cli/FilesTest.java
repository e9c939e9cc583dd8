package org.lnclink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;

/** What the command line reads beside tables, and that it loses nothing. */
class FilesTest extends CommandTest {
  @Test
  void aWorkbookIsNotReplacedThoughASheetIsNamed() throws IOException {
    Path file = folder.resolve("book.xlsx");
    try (Workbook book = new XSSFWorkbook();
        OutputStream out = Files.newOutputStream(file)) {
      Sheet sheet = book.createSheet("S");
      for (String line : List.of("lncrna,disease", "H19,glioma", "MEG3,gout")) {
        Row row = sheet.createRow(sheet.getLastRowNum() + 1);
        row.createCell(0).setCellValue(line.split(",", 2)[0]);
        row.createCell(1).setCellValue(line.split(",", 2)[1]);
      }
      book.write(out);
    }
    byte[] before = Files.readAllBytes(file);
    assertThat(run("similarity gip --associations ~book.xlsx#S --out ~./book.xlsx")).isEqualTo(2);
    assertThat(said).contains("book.xlsx is an input");
    assertThat(file).hasBinaryContent(before);
    assertThat(run("similarity gip --associations ~book.xlsx#S --out ~gip.tsv")).isZero();
  }

  @Test
  void neitherCommandReplacesTheOthersPage() throws IOException {
    String[][] orders = {
      {"predict", "evaluate", "evaluation.html"}, {"evaluate", "predict", "candidates.html"}
    };
    for (String[] order : orders) {
      String flags = " --model degree --out ~" + order[0];
      Path report = folder.resolve(order[0]).resolve("report.html");
      assertThat(run(order[0] + flags)).isZero();
      String page = Files.readString(report);
      for (String command : List.of(order[1], order[0], order[1])) {
        assertThat(run(command + flags)).isZero();
        assertThat(Files.readString(report)).isEqualTo(page);
      }
      assertThat(said).contains(order[2]);
      assertThat(report.getParent().toFile().list((parent, name) -> name.endsWith(".html")))
          .containsExactlyInAnyOrder("report.html", order[2]);
    }
  }

  @Test
  void aPublishedSetRunsWithItsLists() throws IOException {
    Files.writeString(folder.resolve("a.txt"), "1 0 0\n0 1 1\n");
    Files.writeString(folder.resolve("s.txt"), "1 0.2 0.1\n0.2 1 0.4\n0.1 0.4 1\n");
    Files.writeString(folder.resolve("l.txt"), "MEG3\nH19\n");
    Files.writeString(folder.resolve("d.txt"), "gout\nCarcinoma, Renal\nglioma\n");
    assertThat(
            run(
                "inspect --associations ~a.txt --disease-similarity ~s.txt --lncrna-names ~l.txt --disease-names ~d.txt --out ~out"))
        .isZero();
    assertThat(said).contains("diseases_in_similarity\t3");
    assertThat(folder.resolve("out/links.tsv"))
        .content()
        .contains("MEG3\tgout", "H19\tCarcinoma, Renal", "H19\tglioma");
  }
}
