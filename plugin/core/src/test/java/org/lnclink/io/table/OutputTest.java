package org.lnclink.io.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.runtime.InputException;
import org.lnclink.testing.Texts;

class OutputTest {
  @TempDir Path folder;

  @Test
  void noNameStartsAFormula() {
    Table table =
        Table.builder(Column.text("=name"), Column.number("score"))
            .row("=1+1", -0.5)
            .row(" @SUM(A1)", null)
            .row("a,=b", 3)
            .row("-2", 0.1f)
            .build();
    assertThat(Texts.tsv(table))
        .isEqualTo("'=name\tscore\n'=1+1\t-0.5\n' @SUM(A1)\t\n\"a,=b\"\t3\n-2\t0.1\n");
  }

  @Test
  void anyNameReadsBackAsItself() {
    Random random = new Random(5);
    Table.Builder table = Table.builder(Column.text("name"), Column.integer("rank"));
    List<String> names = new ArrayList<>();
    while (names.size() < 3000) {
      StringBuilder name = new StringBuilder();
      random
          .ints(1 + random.nextInt(6), 0, 14)
          .forEach(k -> name.append("=+-@\"',;| aö1<".charAt(k)));
      String text = CellGrid.clean(name.toString());
      if (text.equals(CellGrid.clean(text))) {
        names.add(text);
        table.row(text, names.size());
      }
    }
    assertThat(Texts.rows(Texts.table(Texts.tsv(table.build())), "name")).isEqualTo(names);
  }

  @Test
  void anyNumberReadsBackAsItself() {
    Random random = new Random(6);
    for (int trial = 0; trial < 50_000; trial++) {
      double value = random.nextGaussian() * Math.pow(10, random.nextInt(22) - 12);
      StringBuilder single = new StringBuilder();
      StringBuilder twice = new StringBuilder();
      Decimals.append(single, (float) value);
      Decimals.append(twice, value);
      if (Float.parseFloat(single.toString()) != (float) value
          || Numbers.parse(single.toString()) != Double.parseDouble(single.toString())
          || Numbers.parse(twice.toString()) != value) {
        throw new AssertionError(value + " was written as " + single + " and " + twice);
      }
    }
    assertThat(List.of("1d", "NaN", "0x1", "1e", "-", "1.2.3", "1e999"))
        .noneMatch(Numbers::isNumber);
  }

  @Test
  void aFullDiskLeavesEarlierOutputWhole() throws IOException {
    Path first = folder.resolve("new/first.tsv");
    Path second = folder.resolve("new/second.html");
    new OutputFiles().text(first, "old").text(second, "old").write();
    OutputFiles failing =
        new OutputFiles()
            .text(first, "new")
            .add(
                second,
                out -> {
                  out.write('n');
                  throw new IOException("No space left on device");
                });
    assertThatThrownBy(failing::write)
        .isInstanceOf(InputException.class)
        .hasMessageEndingWith("second.html: it cannot be written (No space left on device).");
    assertThat(first).hasContent("old");
    assertThat(second).hasContent("old");
    assertThat(first.getParent().toFile().list()).hasSize(2);
    new OutputFiles().text(first, "new").write();
    assertThat(Files.readString(first)).isEqualTo("new");
  }
}
