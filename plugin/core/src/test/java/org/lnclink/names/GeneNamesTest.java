package org.lnclink.names;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lnclink.elements.Side.LNCRNA;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lnclink.data.NameRules;
import org.lnclink.data.Table;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Names;
import org.lnclink.io.sequence.FastaParser;
import org.lnclink.io.sequence.FastaSettings;
import org.lnclink.io.table.Lines;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Texts;

class GeneNamesTest {
  private static final Table HGNC =
      Texts.table(
          """
      HGNC ID;Approved symbol;Approved name;Status;Locus group;Previous symbols;Alias symbols;NCBI Gene ID;Ensembl gene ID
      HGNC:1;MALAT1;m;Approved;non-coding RNA;LINC00047;NEAT2;378938;ENSG00000251562
      HGNC:2;SOX2-OT;s;Approved;non-coding RNA;;;;
      HGNC:3;7SK;s;Approved;non-coding RNA;;;;
      HGNC:4;TINCR;t;Approved;protein-coding gene;;PLAC2;;ENSG00000223573
      HGNC:5;OLD1~withdrawn;symbol withdrawn, see MALAT1;Symbol Withdrawn;;;;;
      HGNC:6;OLD2;symbol withdrawn, see [HGNC:2](/data);Symbol Withdrawn;;;;;
      HGNC:7;MIR1-1;m;Approved;non-coding RNA;;;;
      HGNC:8;Y_RNA;y;Approved;non-coding RNA;;;;ENSG00000000008
      HGNC:9;Y_RNA;y;Approved;non-coding RNA;;;;ENSG00000000009
      """);
  private static final Vocabulary VOCABULARY = Resolver.read(null, HGNC, null, NameRules.DEFAULT);

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      MALAT-1, MALAT1
      lncRNA-MALAT1, MALAT1
      ENSG00000251562.11, MALAT1
      LINC47, MALAT1
      LOC378938, MALAT1
      OLD1, MALAT1
      OLD2, SOX2-OT
      SOX2.OT, SOX2-OT
      X7SK, 7SK
      tincr, TINCR
      ENSG00000223573, TINCR
      ENSG00000000009, ENSG00000000009
      PLAC2, ''
      lncRNA-TINCR, ''
      lnc-MALAT1, ''
      MIR11, ''
      """)
  void oneGeneHoweverItIsWritten(String name, String symbol) {
    assertThat(Resolver.of(VOCABULARY).match(LNCRNA, name).id()).isEqualTo(symbol);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      TINCR, PLAC2, true
      NEAT2, lnc-MALAT1, true
      NEAT1, NEAT1_2, true
      GATA6-AS, GATA6-AS1, true
      hsa-miR-21, miR21, true
      LINC00152, lnc00152, true
      LINC00023, lnc-023, true
      LINC00152, LINC00153, false
      MEG3, lnc-MEG3-1, false
      AC005592.1, AC005592.2, false
      GAS5, GAS5-AS1, false
      HOXA-AS1, HOXA-AS11, false
      """)
  void doubtMakesTwins(String first, String second, boolean twins) {
    assertThat(NameIndex.of(Resolver.of(VOCABULARY), LNCRNA, Names.of(first, second)).twins())
        .containsExactly(0, twins ? 0 : 1);
  }

  @Test
  void theRecordsOfOneEnsemblGeneStayTogether() {
    Table fasta =
        Lines.table(
            """
        >ENST00000000011.1 ncrna gene:ENSG00000000001.5 gene_biotype:lncRNA
        AC
        >ENST00000000012.1 ncrna gene:ENSG00000000001.5 gene_biotype:lncRNA
        AG
        >ENST00000000021.1|ENSG00000000002.1|-|-|TWO-201|TWO|2|
        AT
        """);
    Table sequences =
        FastaParser.parse(fasta, Settings.of(FastaSettings.class), Progress.NONE).table();
    assertThat(
            Texts.rows(
                Respelling.sequences(sequences, Samples.links("ENSG00000000002.7~gout")), "lncrna"))
        .containsExactly("ENSG00000000001", "ENSG00000000001", "ENSG00000000002.7");
  }
}
