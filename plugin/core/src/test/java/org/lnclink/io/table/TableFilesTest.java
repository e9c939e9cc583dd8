package org.lnclink.io.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.Texts.rows;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lnclink.data.Table;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.InputException;
import org.lnclink.testing.Texts;

class TableFilesTest {
  @TempDir Path folder;

  private Path file(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }

  private static byte[] workbook(Workbook book, String... sheets) throws IOException {
    book.createSheet("Read me").createRow(0).createCell(0).setCellValue("See the next sheet");
    for (String name : sheets) {
      Sheet sheet = book.createSheet(name);
      Row header = sheet.createRow(1);
      header.createCell(1).setCellValue("lncrna");
      header.createCell(3).setCellValue("pmid");
      Row row = sheet.createRow(3);
      row.createCell(1).setCellValue(name);
      row.createCell(3).setCellValue(24466011);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    book.write(bytes);
    book.close();
    return bytes.toByteArray();
  }

  @Test
  void readsTextWithAByteOrderMarkAlsoWhenPacked() throws IOException {
    byte[] text = "\uFEFFlncrna,disease\nH19,Sjögren\n".getBytes(UTF_8);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(text);
    }
    for (byte[] bytes : List.of(text, packed.toByteArray())) {
      Table table = TableFiles.read(file("a.txt", bytes));
      assertThat(table.columns().get(0).name()).isEqualTo("lncrna");
      assertThat(rows(table, "disease")).containsExactly("Sjögren");
      assertThat(table.source()).isEqualTo(new Source("a.txt", DigestUtils.sha256Hex(bytes)));
    }
  }

  @Test
  void readsBothKindsOfWorkbookAndRefusesTruncatedOnes() throws IOException {
    for (Workbook book : List.of(new HSSFWorkbook(), new XSSFWorkbook())) {
      byte[] bytes = workbook(book, "H19");
      Table table = Headers.find(TableFiles.read(file("book", bytes)), "lncrna", "pmid");
      assertThat(rows(table, "lncrna", "pmid")).containsExactly("H19~24466011");
      Path cut = file("cut", Arrays.copyOf(bytes, bytes.length / 2));
      assertThatThrownBy(() -> TableFiles.read(cut))
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith("cut: it is cut short");
    }
  }

  @Test
  void oneOfSeveralSheetsMustBeNamed() throws IOException {
    Path book = file("b.xls", workbook(new HSSFWorkbook(), "H19", "MEG3"));
    assertThatThrownBy(() -> TableFiles.read(book)).hasMessageContaining("(H19, MEG3)");
    Table second = Headers.find(TableFiles.read(folder.resolve("b.xls#MEG3")), "lncrna");
    assertThat(rows(second, "lncrna")).containsExactly("MEG3");
  }

  @Test
  void namesWhatIsWrongWithAFile() throws IOException {
    Path latin = file("l.csv", "a,b\nH19,Sjögren".getBytes(ISO_8859_1));
    Path empty = file("e.csv", new byte[0]);
    Path wide = file("w.csv", ",x".repeat(Limits.COLUMNS + 1).getBytes(UTF_8));
    assertThatThrownBy(() -> TableFiles.read(latin))
        .hasMessageStartingWith("l.csv, line 2: this is not UTF-8");
    assertThatThrownBy(() -> TableFiles.read(empty)).hasMessage("e.csv: it is empty.");
    assertThatThrownBy(() -> TableFiles.read(wide)).hasMessageContaining("past the limit");
    assertThatThrownBy(() -> TableFiles.read(folder)).hasMessageEndingWith("a folder, not a file.");
    assertThatThrownBy(() -> TableFiles.read(folder.resolve("x")))
        .hasMessageEndingWith("no such file.");
    assertThatThrownBy(() -> Limits.requireBytes("big", Limits.BYTES + 1L))
        .hasMessageContaining("500 MB");
  }

  @Test
  void findsAHeaderAndGivesNumbersOneSpelling() {
    Table table = Texts.table("Folds\nName;FOLD;score\n1E4;1.0;0,5\n\nH19;2E+00;NA");
    assertThat(
            rows(Headers.find(table, "lncrna|name", "fold", "label?"), "lncrna", "fold", "score"))
        .containsExactly("1E4~1~0.5", "H19~2~");
    assertThatThrownBy(() -> Headers.find(table, "disease"))
        .hasMessage("t.csv: there is no column \"disease\". Its header is: Name, FOLD, score.");
  }
}
