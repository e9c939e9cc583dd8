package org.lnclink.io.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.Texts.rows;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lnclink.data.Table;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.InputException;
import org.lnclink.testing.Texts;
import org.openlca.npy.Npy;
import org.openlca.npy.NpyDoubleArray;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.Matrix;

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
  void readsTheEncodingsThatWindowsSaves() throws IOException {
    for (String name : List.of("Sjögren’s syndrome", "breast\u00A0cancer")) {
      for (String charset : List.of("UTF-8", "windows-1252", "UTF-16", "x-UTF-16LE-BOM")) {
        Table table =
            TableFiles.read(
                file(
                    "a.txt", ("lncrna\tdisease\nH19\t" + name).getBytes(Charset.forName(charset))));
        assertThat(rows(table, "lncrna", "disease")).as(charset).containsExactly("H19~" + name);
      }
    }
    String chinese = "lncrna\tdisease\n" + "H19\t胃癌是一种常见的恶性肿瘤，我们在这个研究中发现了它的表达上调\n".repeat(5);
    assertThat(
            rows(
                TableFiles.read(file("c.txt", chinese.getBytes(Charset.forName("GBK")))),
                "disease"))
        .allMatch(name -> name.startsWith("胃癌"));
  }

  private Path zip(Map<String, byte[]> members) throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("d.zip")))) {
      for (Map.Entry<String, byte[]> member : members.entrySet()) {
        zip.putNextEntry(new ZipEntry(member.getKey()));
        zip.write(member.getValue());
      }
    }
    return folder.resolve("d.zip");
  }

  @Test
  void readsTheOneTableOfAZipOrTheOneThatIsNamed() throws IOException {
    byte[] text = "lncrna,pmid\nXIST,1".getBytes(UTF_8);
    byte[] book = workbook(new XSSFWorkbook(), "H19", "MEG3");
    assertThat(
            rows(
                TableFiles.read(
                    zip(Map.of("d/a.csv", text, "__MACOSX/d/._a.csv", text, "README.txt", text))),
                "lncrna"))
        .containsExactly("XIST");
    zip(Map.of("b.xlsx", book));
    assertThat(
            rows(Headers.find(TableFiles.read(folder.resolve("d.zip#MEG3")), "lncrna"), "lncrna"))
        .containsExactly("MEG3");
    Path two = zip(Map.of("a.csv", text, "b.xlsx", book));
    assertThatThrownBy(() -> TableFiles.read(two)).hasMessageContaining("\"d.zip#a.csv\"");
    assertThat(rows(TableFiles.read(folder.resolve("d.zip#a.csv")), "lncrna"))
        .containsExactly("XIST");
  }

  @Test
  void aMergedCellHoldsForAllItsRows() throws IOException {
    for (Workbook book : List.of(new HSSFWorkbook(), new XSSFWorkbook())) {
      Sheet sheet = book.createSheet();
      List.of("disease,lncrna", "glioma,H19", ",MEG3", ",XIST")
          .forEach(
              line -> {
                Row row = sheet.createRow(sheet.getLastRowNum() + 1);
                Arrays.stream(line.split(","))
                    .forEach(
                        text -> row.createCell(row.getPhysicalNumberOfCells()).setCellValue(text));
              });
      sheet.addMergedRegion(new CellRangeAddress(1, 2, 0, 0));
      assertThat(rows(TableFiles.read(file("m", workbook(book))), "lncrna", "disease"))
          .containsExactly("H19~glioma", "MEG3~glioma", "XIST~");
    }
  }

  @Test
  void readsMatlabAndNumpyMatricesTheRightWayRound() throws IOException {
    Matrix links = Mat5.newMatrix(2, 3);
    links.setDouble(0, 1, 1);
    links.setDouble(1, 2, 0.5);
    Cell names = Mat5.newCell(2, 1).set(0, Mat5.newString("H19")).set(1, Mat5.newString("MEG3"));
    Path mat = folder.resolve("m.mat");
    Mat5.writeToFile(Mat5.newMatFile().addArray("A", links).addArray("names", names), mat.toFile());
    Path byRow = folder.resolve("c.npy");
    Path byColumn = folder.resolve("f.npy");
    Npy.write(byRow.toFile(), NpyDoubleArray.rowOrderOf(new double[] {0, 1, 0, 0, 0, 0.5}, 2, 3));
    Npy.write(
        byColumn.toFile(), NpyDoubleArray.columnOrderOf(new double[] {0, 0, 1, 0, 0, 0.5}, 2, 3));
    for (Path file : List.of(mat, byRow, byColumn)) {
      assertThat(Texts.tsv(TableFiles.read(file))).isEqualTo("0\t1\t0\n0\t0\t0.5\n");
      byte[] bytes = Files.readAllBytes(file);
      Path cut = file("cut", Arrays.copyOf(bytes, bytes.length - 9));
      assertThatThrownBy(() -> TableFiles.read(cut)).hasMessage("cut: it is cut short or damaged.");
    }
    assertThat(Texts.tsv(TableFiles.read(folder.resolve("m.mat#names")))).isEqualTo("H19\nMEG3\n");
  }

  @Test
  void anAnnotationGivesOnlyTheWantedLines() throws IOException {
    String line = "1\tx\t%s\t5\t9\t.\t+\t.\tgene_id \"G1\"; gene_name \"H19\";\n";
    Path file = folder.resolve("a.gtf.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(
          ("##gtf\n" + line.formatted("gene") + line.formatted("exon") + line.formatted("gene"))
              .getBytes(UTF_8));
    }
    Table genes = TableFiles.read(file, text -> !text.contains("\texon\t"));
    assertThat(genes.size()).isEqualTo(2);
    assertThat(genes.text(1, 8)).isEqualTo("gene_id \"G1\"; gene_name \"H19\";");
    assertThat(genes.source()).isEqualTo(TableFiles.read(file).source());
  }

  @Test
  void namesWhatIsWrongWithAFile() throws IOException {
    Path binary = file("b.bin", new byte[] {1, 0, 0, 2});
    Path empty = file("e.csv", new byte[0]);
    Path wide = file("w.csv", ",x".repeat(Limits.COLUMNS + 1).getBytes(UTF_8));
    assertThatThrownBy(() -> TableFiles.read(binary))
        .hasMessage("b.bin: it is not text, a workbook or a matrix.");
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
