package org.lnclink.io.sequence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.Texts.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.lnclink.io.table.Lines;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

class FastaParserTest {
  private static FastaParser.Result parse(String text, String... settings) {
    return FastaParser.parse(
        Lines.table(text).named("s.fa"), Settings.of(FastaSettings.class, settings), Progress.NONE);
  }

  @Test
  void findsTheSymbolInTheHeadersOfTheDatabases() {
    for (String header :
        List.of(
            "H19 NR_002196",
            "ENST00000414790.6|ENSG00000130600.19|OTTHUMG1|OTTHUMT1|H19-204|H19|2348|",
            "ENST00000414790.6 ncrna gene:ENSG00000130600 gene_symbol:H19 description:x",
            "NR_002196.2 Homo sapiens H19 imprinted (non-protein) (H19), transcript variant 1",
            "NR_002196.2 H19 [organism=Homo sapiens] [GeneID=283120]",
            "H19:12")) {
      assertThat(rows(parse(">" + header + "\nAC").table(), "lncrna"))
          .as(header)
          .containsExactly("H19");
    }
    assertThat(rows(parse(">1B FGF-AS\nAC", "naming=whole-line").table(), "lncrna"))
        .containsExactly("1B FGF-AS");
  }

  @Test
  void reportsARecordWithoutASequence() {
    FastaParser.Result result = parse(">H19\n>MEG3\n1 acgu nn-\n");
    assertThat(rows(result.table(), "lncrna", "sequence")).containsExactly("MEG3~ACGTNN");
    assertThat(result.provenance().last().warnings()).singleElement().asString().contains("H19");
  }

  @Test
  void refusesWhatIsNotNucleotideFasta() {
    assertThatThrownBy(() -> parse(">p53\nMEEPQ"))
        .hasMessageStartingWith("s.fa, line 2: \"E\" is not");
    assertThatThrownBy(() -> parse("@read\nACGT"))
        .hasMessageContaining("line 1: this is not FASTA");
    assertThatThrownBy(() -> parse(">\nACGT")).hasMessageContaining("the header has no name");
    assertThatThrownBy(() -> parse(">H19\n")).hasMessage("s.fa: it holds no sequence.");
  }

  @Test
  void wrappingCaseAndUracilChangeNothing() {
    Random random = new Random(4);
    for (int trial = 0; trial < 50; trial++) {
      StringBuilder text = new StringBuilder();
      List<String> expected = new ArrayList<>();
      for (int record = 0; record < 4; record++) {
        String name = "G" + random.nextInt(3);
        StringBuilder sequence = new StringBuilder();
        text.append("\n>").append(name).append(" transcript ").append(record).append("\r\n");
        for (int i = random.nextInt(trial == 0 ? 100_000 : 200); i >= 0; i--) {
          char base = "ACGTNRY".charAt(random.nextInt(7));
          char written = base == 'T' && random.nextBoolean() ? 'U' : base;
          sequence.append(base);
          text.append(random.nextBoolean() ? Character.toLowerCase(written) : written);
          text.append(random.nextInt(40) == 0 ? "\n" : "");
        }
        expected.add(name + "~" + sequence);
      }
      assertThat(rows(parse(text.toString()).table(), "lncrna", "sequence")).isEqualTo(expected);
    }
  }
}
