package org.lnclink.io.biology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Table;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.data.biology.GeneCatalogue.Biotype;
import org.lnclink.data.biology.GeneCatalogue.Entry;
import org.lnclink.data.biology.GeneDiseases;
import org.lnclink.data.biology.Locus;
import org.lnclink.data.biology.Partners;
import org.lnclink.data.biology.Profiles;
import org.lnclink.data.biology.Profiles.Condition;
import org.lnclink.data.biology.Profiles.Measure;
import org.lnclink.io.table.Delimited;
import org.lnclink.io.table.Lines;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Stored;

class BiologyReadersTest {
  private static final String GTF =
      """
      ##description: made up
      chr1\tHAVANA\tgene\t100\t900\t.\t-\t.\tgene_id "ENSG00000000002.5"; gene_type "lncRNA"; gene_name "AAA-AS1"; hgnc_id "HGNC:7";
      chr1\tHAVANA\texon\t100\t200\t.\t-\t.\tgene_id "ENSG00000000002.5"; gene_type "lncRNA"; gene_name "AAA-AS1";
      chrX\tHAVANA\tgene\t500\t5000\t.\t+\t.\tgene_id "ENSG00000000001.1"; gene_type "protein_coding"; gene_name "AAA";
      chrY\tHAVANA\tgene\t7\t70\t.\t+\t.\tgene_id "ENSG00000000001.1_PAR_Y"; gene_type "protein_coding"; gene_name "AAA";
      chr2\tHAVANA\tgene\t1\t9\t.\t+\t.\tgene_id "ENSG00000000003.1"; gene_type "antisense"; gene_name "ENSG00000000003";
      """;

  private static Table table(String text) {
    return Delimited.parse("table.tsv", text);
  }

  private static GeneCatalogue genes(Table table, String... settings) {
    return CatalogueReader.read(
        table, Settings.of(CatalogueSettings.class, settings), Progress.NONE);
  }

  private static Profiles profiles(String text, String... settings) {
    return ProfileReader.read(
        table(text), Settings.of(ProfileSettings.class, settings), Progress.NONE);
  }

  @Test
  void aGtfGivesItsGenesAsLinesOrAsCells() {
    for (Table table :
        List.of(Lines.table(GTF), table(GTF), table(GTF.substring(GTF.indexOf("chr1"))))) {
      assertThat(Stored.copy(genes(table), GeneCatalogue.class).genes())
          .containsExactly(
              new Entry(
                  "AAA",
                  "ENSG00000000001",
                  Biotype.CODING,
                  new Locus("X", 500, 5000, 1),
                  List.of(),
                  List.of(),
                  List.of()),
              new Entry(
                  "AAA-AS1",
                  "ENSG00000000002",
                  Biotype.LNCRNA,
                  new Locus("1", 100, 900, -1),
                  List.of("HGNC:7"),
                  List.of(),
                  List.of()),
              new Entry(
                  "",
                  "ENSG00000000003",
                  Biotype.LNCRNA,
                  new Locus("2", 1, 9, 1),
                  List.of(),
                  List.of(),
                  List.of()));
    }
    assertThat(GTF.lines().filter(Gtf::isNeeded)).hasSize(5);
  }

  @Test
  void bioMartsRowsOfOneGeneAreMergedWithItsCopies() {
    assertThat(
            genes(
                    table(
                        """
        Gene stable ID,Gene name,Gene type,Chromosome/scaffold name,Gene start (bp),Gene end (bp),Strand,Gene Synonym
        ENSG00000000009,HCG1,lncRNA,HSCHR6_MHC_COX_CTG1,5,8,1,
        ENSG00000000002,HCG1,lncRNA,6,10,90,-1,ONE
        ENSG00000000002,HCG1,lncRNA,6,10,90,-1,TWO
        """))
                .genes())
        .containsExactly(
            new Entry(
                "HCG1",
                "ENSG00000000002",
                Biotype.LNCRNA,
                new Locus("6", 10, 90, -1),
                List.of("ENSG00000000009"),
                List.of(),
                List.of("ONE", "TWO")));
  }

  @Test
  void positionsMayHaveTheirDigitsGrouped() {
    assertThat(
            genes(table("symbol\tbiotype\tchr\tstart\tend\nA\tlncRNA\t1\t1,200\t3.000.400\n"))
                .genes()
                .get(0)
                .locus())
        .isEqualTo(new Locus("1", 1200, 3_000_400, 0));
  }

  @Test
  void hgncGivesNamesWithoutLoci() {
    GeneCatalogue catalogue =
        genes(
            table(
                """
        hgnc_id\tsymbol\tlocus_type\tstatus\tlocation\talias_symbol\tprev_symbol\tentrez_id\tensembl_gene_id
        HGNC:1\tCYTOR\tRNA, long non-coding\tApproved\t2p11.2\t"A|B"\tLINC00152\t112597\tENSG00000222041
        HGNC:2\tOLD\tunknown\tEntry Withdrawn\t\t\t\t\t
        """));
    assertThat(catalogue.genes())
        .containsExactly(
            new Entry(
                "CYTOR",
                "ENSG00000222041",
                Biotype.LNCRNA,
                Locus.UNKNOWN,
                List.of("112597", "HGNC:1"),
                List.of("LINC00152"),
                List.of("A", "B")));
    assertThat(catalogue.provenance().last().warnings())
        .anyMatch(text -> text.contains("no positions"));
  }

  @Test
  void aCatalogueWithoutBiotypesAsks() {
    Table list = table("symbol\tnote\nH19\tx\n");
    assertThatThrownBy(() -> genes(list)).hasMessageContaining("genes.allLncrnas");
    assertThat(genes(list, "allLncrnas=true").genes())
        .extracting(Entry::biotype)
        .containsExactly(Biotype.LNCRNA);
  }

  @Test
  void bothVersionsOfGctAreRead() {
    String header = "Name\tDescription\tBrain - Cortex\tKidney - Cortex\n";
    String rows = "ENSG00000000001.4\tAAA\t100\t0\nENSG00000000002.1\tBBB\tNA\t3.5\n";
    for (String top :
        List.of("#1.2\n2\t2\n" + header, "#1.3\n2\t2\t1\t1\n" + header + "age\tna\t50\t60\n")) {
      Profiles read = Stored.copy(profiles(top + rows), Profiles.class);
      assertThat(read.genes()).containsExactly("ENSG00000000001.4", "ENSG00000000002.1");
      assertThat(read.values()).isEqualTo(new float[][] {{100, 0}, {Float.NaN, 3.5f}});
      assertThat(read.measure()).isEqualTo(Measure.EXPRESSION);
      assertThat(read.conditions().get(0).diseases()).contains("Alzheimer's disease");
      assertThat(read.conditions().get(1).diseases())
          .contains("kidney disease")
          .doesNotContain("glioma");
    }
  }

  @Test
  void columnsAreTiedByHeaderStudyCodeOrUser() {
    String text = "gene,lihc,LIHC_normal,asthma_log2FC,mine,length\nA,1,-2,,4,900\n";
    List<Condition> conditions = profiles(text, "diseases=mine=gout").conditions();
    assertThat(conditions).hasSize(4);
    assertThat(conditions.get(0).diseases()).contains("hepatocellular carcinoma");
    assertThat(conditions.get(1).diseases()).isEmpty();
    assertThat(conditions.get(2).diseases()).contains("asthma");
    assertThat(conditions.get(3).diseases()).containsExactly("gout");
    assertThatThrownBy(() -> profiles(text, "diseases=yours=gout"))
        .hasMessageContainingAll("yours=gout", "mine");
    assertThatThrownBy(() -> profiles("gene,a\nA,1\nB,2\nC,high\n"))
        .hasMessageContainingAll("row 4", "high");
  }

  @Test
  void aResultOfDeseqGivesItsSignificantChanges() {
    Profiles read =
        profiles(
            """
        "","baseMean","log2FoldChange","lfcSE","pvalue","padj"
        "A",50,2.5,0.1,1e-9,1e-7
        "B",5,3,2,0.3,0.6
        "C",0.1,4,5,0.9,NA
        """);
    assertThat(read.measure()).isEqualTo(Measure.CHANGE);
    assertThat(read.genes()).containsExactly("A", "B", "C");
    assertThat(read.values()).isEqualTo(new float[][] {{2.5f}, {0}, {Float.NaN}});
  }

  @Test
  void partnersAreFoundInEitherOrder() {
    Partners read =
        Stored.copy(
            PartnerReader.read(
                table(
                    """
        miRNAid\tmiRNAname\tgeneID\tgeneName\torganism
        M1\thsa-miR-9-5p\tENSG00000000002\tB\tHomo sapiens
        M1\thsa-miR-9-5p\tENSG00000000002\tB\tHomo sapiens
        M2\tmmu-miR-1\tENSMUSG00000000001\tA\tMus musculus
        """),
                Settings.of(PartnerSettings.class),
                Progress.NONE),
            Partners.class);
    assertThat(read.genes()).containsExactly("ENSG00000000002");
    assertThat(read.partners()).containsExactly("hsa-miR-9-5p");
    assertThat(read.pairs().size()).isOne();
  }

  @Test
  void rowsTypedAsLncrnaAreNoGeneDiseases() {
    GeneDiseases read =
        Stored.copy(
            GeneDiseaseReader.read(
                table(
                    """
        RNA Symbol\tRNA Type\tDisease Name\tDO ID
        H19\tlncRNA\tgout\tDOID:13189
        hsa-mir-21\tmiRNA\tasthma\tDOID:2841
        """),
                Settings.of(GeneDiseaseSettings.class),
                Progress.NONE),
            GeneDiseases.class);
    assertThat(read.genes()).containsExactly("hsa-mir-21");
    assertThat(read.diseases()).containsExactly("asthma");
    assertThat(read.diseaseIds()).containsExactly("DOID:2841");
  }
}
