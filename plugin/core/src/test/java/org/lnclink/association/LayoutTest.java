package org.lnclink.association;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.Texts.links;
import static org.lnclink.testing.Texts.network;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.io.table.Lines;
import org.lnclink.runtime.InputException;
import org.lnclink.testing.Texts;

class LayoutTest {
  private static final List<String> LINKS =
      List.of("H19~breast cancer", "H19~glioma", "MEG3~glioma");

  @Test
  void everyLayoutGivesTheSameLinks() {
    for (String text :
        List.of(
            "lncRNA,Disease\nH19,breast cancer\nH19,glioma\nMEG3,glioma\n",
            "H19\tbreast cancer\nH19\tglioma\nMEG3\tglioma",
            "breast cancer|H19\nglioma|H19\nglioma|MEG3",
            "sep=;\nTable S1\n\nDisease Name;x;Gene\r\nbreast cancer;a;H19\r\n;;\r\nglioma;b;H19\r\nglioma;c;MEG3",
            "# made, today, by us\n#lncrna\tdisease\nH19\tbreast cancer\n#XIST\tgout\nH19\tglioma\nMEG3\tglioma",
            "lncrna,disease,note\nH19,breast cancer,\"a\tb\"\nH19,glioma,c\nMEG3,glioma,d",
            "V1,V2\nH19,breast cancer\nH19,glioma\nMEG3,glioma",
            "lncrna,disease\nH19,breast\u00A0cancer\nlncrna,disease\n H19 ,\"glioma\"\nMEG3,glioma\nTotal,",
            "H19,breast cancer,1\nH19,glioma,1\nMEG3,glioma,1\nMEG3,breast cancer,0",
            "H19,breast cancer,ok\nH19,glioma,ok\nMEG3,glioma,fine",
            "H19,breast cancer,human\nH19,glioma,human\nMEG3,glioma,human\nXist,gout,mouse",
            "gene\tdisease\tnote\nH19\tbreast cancer\t\"open\nH19\tglioma\t5\" long\nMEG3\tglioma\tx",
            ",breast cancer,glioma\nH19,1,1\nMEG3,0,1",
            "\"breast cancer\" \"glioma\"\n\"H19\" 1 1\n\"MEG3\" 0 1",
            "lncrna,H19,MEG3\nbreast cancer,1.0,0.0\nglioma,1.0,1.0",
            "Links\n\nx;breast cancer;glioma;Total\nH19;TRUE;TRUE;2\nMEG3;FALSE;TRUE;1\nTotal;1;2;3",
            ",gene,breast cancer,glioma\n0,H19,3,1\n1,MEG3,,2",
            "lncRNA,breast cancer,glioma,All\nH19,1,1,2\nMEG3,0,1,1\nAll,1,2,3",
            "label,breast cancer,glioma,Unnamed: 0\nH19,1,1,7\nMEG3,0,1,0",
            "label,breast cancer,glioma,gout,\nH19,1,1,0,7\nMEG3,0,1,0,0",
            "lncRNA,entrez_id,breast cancer,glioma,size\nH19,283120,1,1,2362\nMEG3,55384,0,1,1595\nXIST,7503,0,0,900",
            ",breast cancer,glioma\nH19,1,1\nMEG3,NA,1",
            "lncRNA,disease\nH19,breast cancer\nH19,glioma\nMEG3,glioma\nAbbreviations: GC, gastric cancer, and more\nTotal,3")) {
      assertThat(links(network(text))).as(text).isEqualTo(LINKS);
      assertThat(links(Texts.network(Lines.table(text)))).as(text).isEqualTo(LINKS);
    }
  }

  @Test
  void aDiseaseCalledCancerDoesNotMakeAMatrixAList() {
    assertThat(links(network("lncrna,cancer,disease\nH19,1,0\nMEG3,0,1")))
        .containsExactly("H19~cancer", "MEG3~disease");
  }

  @Test
  void aMatrixIsSortedAndKeepsItsEmptyRowsAndColumns() {
    Network network = network("0,gout,Glioma,glioma\nXIST,0,0,0\nH19,0,1,1");
    assertThat(network.lncrnas().list()).containsExactly("H19", "XIST");
    assertThat(network.diseases().list()).containsExactly("Glioma", "glioma", "gout");
    assertThat(network("0,glioma,gout,Glioma\nH19,1,0,1\nXIST,0,0,0").links())
        .isEqualTo(network.links());
  }

  @Test
  void aBareMatrixIsNumberedAndItsOrientationCanBeSet() {
    String text = "0 1 0\n1  0 0 \n";
    assertThat(links(network(text))).containsExactly("lncRNA 1~disease 2", "lncRNA 2~disease 1");
    assertThat(Texts.warnings(network(text)))
        .anyMatch(line -> line.contains("network.orientation"));
    assertThat(network(text, "orientation=diseases-in-rows").lncrnas().size()).isEqualTo(3);
  }

  @Test
  void numbersInPlaceOfNamesAreNoLinks() {
    assertThat(links(network("0,1,2\n1,0,0\n0,0,1"))).containsExactly("lncRNA 1~0", "lncRNA 2~2");
    assertThat(links(network("0 0 1\n0 2 0\n3 2 1"))).containsExactly("0~0", "3~2");
  }

  @Test
  void columnsCanBeChosenByHeaderOrNumber() {
    String text = "a,b,c,when\nx,glioma,H19,2015\ny,gout,MEG3,2016";
    Network chosen = network(text, "lncrnaColumn=a", "diseaseColumn=B", "yearColumn=when");
    assertThat(links(chosen)).containsExactly("x~glioma", "y~gout");
    assertThat(chosen.papers(0)).containsExactly(new Paper("", 2015));
    assertThat(links(network(text, "lncrnaColumn=3", "diseaseColumn=2")))
        .containsExactly("H19~glioma", "MEG3~gout");
    assertThatThrownBy(() -> network("lncrna,disease\nH19,gout", "yearColumn=yaer"))
        .hasMessage("t.csv: there is no column \"yaer\".");
  }

  @Test
  void readsTheHeadersOfLncRnaDisease3AndRnaDisease4() {
    Network three =
        network(
            "ncRNA Symbol\tncRNA Category\tSpecies\tDisease Name\tSample\tDysfunction Pattern\t"
                + "Validated Method\tDescription\tClinical Application\tCausality\t"
                + "Causal Description\tPubMed ID\n"
                + "H19\tLncRNA\tHomo sapiens\tGlioma\ts\tp\tqPCR\td\t\tNo\t\t24466011\n"
                + "circ1\tCircRNA\tHomo sapiens\tGlioma\ts\tp\tqPCR\td\t\tYes\t\t24466012\n");
    assertThat(links(three)).containsExactly("H19~Glioma");
    assertThat(three.papers(0)).containsExactly(new Paper("24466011", Paper.NO_YEAR));
    Network four =
        network(
            "RDID,RNA Symbol,RNA Type,Disease Name,DO ID,MeSH ID,KEGG disease ID,specise,PMID,score\n"
                + "RD1,H19,lncRNA,Glioma,DOID:3070,D005910,,Homo sapiens,24466011,0.99\n"
                + "RD2,H19,lncRNA,Gout,DOID:13189,D006073,,Mus musculus,24466012,0.3\n");
    assertThat(links(four)).containsExactly("H19~Glioma");
    assertThat(four.termIds()).containsExactly("DOID:3070");
  }

  @Test
  void takesTypedColumnsAndNamesInTheRowId() {
    Table matrix =
        Table.builder(
                Column.text("RowID"), Column.integer("breast cancer"), Column.number("glioma"))
            .row("H19", 1, 1)
            .row("MEG3", null, 1)
            .build();
    assertThat(links(Texts.network(matrix))).isEqualTo(LINKS);
    Table pairs =
        Table.builder(Column.text("RowID"), Column.text("Disease"), Column.number("PMID"))
            .row("H19", "glioma", 2.4466011e7)
            .build();
    assertThat(Texts.network(pairs).papers(0).get(0).pubmedId()).isEqualTo("24466011");
    Table bare = Table.builder(Column.integer("0"), Column.integer("0 (#1)")).row(0, 1).build();
    assertThat(links(Texts.network(bare))).containsExactly("lncRNA 2~disease 2");
  }

  @Test
  void badTablesGetOneLineWithThePlaceAndCause() {
    String[][] cases = {
      {"lncrna,disease\n", "t.csv: there are no links."},
      {"lncrna,disease,year\nH19,gout,2001\nMEG3,gout\nXIST,gout,2002", "row 3: it has 2 cells"},
      {"lncrna,disease\nH19,Carcinoma, Renal\nMEG3,gout", "row 2: it has 3 cells"},
      {"lncrna,disease\nH19,\"gout\nMEG3,gout", "line 2: a quotation mark is not closed"},
      {"x,gout,glioma\nH19,1,0\n\nMEG3,0,some\nXIST,0,1", "row 4, column 3: \"some\" is not 0, 1"},
      {"x,gout,glioma\nH19,1,0\nH19,0,1", "row 3: the name \"H19\" is repeated"},
      {"lncrna,gout,glioma\n,1,0\n,0,1", "the column of the rows' names is empty"},
      {"x,a,b,c\na,1,0.5,0\nb,0.5,1,0\nc,0,0,1", "it is a similarity"},
      {"lncrna,year,pmid\nH19,2001,12345678", "no disease column is recognised"},
      {"lncrna,disease,label\nH19,gout,0.7", "the label \"0.7\" is not 1 or 0"},
      {"H19\nMEG3", "it has one column"},
      {"gene,a,b,c\nH19,12,7,30\nMEG3,5,9,41", "no disease column is recognised"},
      {">H19\nACGT", "this is a FASTA file"},
      {"format-version: 1.2\n[Term]\nid: A:1", "this is an OBO ontology"},
      {"Neoplasms;C04\nCysts;C04.182\nBone Cysts;C04.182.089", "this is a MeSH trees file"},
      {"<!DOCTYPE html>\n<p>Not, found</p>", "this is HTML"},
    };
    for (String[] bad : cases) {
      assertThatThrownBy(() -> network(bad[0]), bad[0])
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith("t.csv")
          .hasMessageContaining(bad[1])
          .hasMessageNotContaining("\n");
    }
  }

  @Test
  void anyNetworkSurvivesAnyLayoutAndAnyReader() {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      List<String> genes = names(2 + random.nextInt(6), k -> "LINC" + k + "-AS1");
      List<String> diseases =
          names(2 + random.nextInt(6), k -> "Cancer, " + (char) ('a' + k) + "'s \"type\"");
      TreeSet<String> expected = new TreeSet<>();
      for (int k = 0; k < 12; k++) {
        expected.add(
            genes.get(random.nextInt(genes.size()))
                + "~"
                + diseases.get(random.nextInt(diseases.size())));
      }
      List<List<String>> rows = layOut(genes, diseases, expected, random);
      if (random.nextBoolean()) {
        rows.add(1 + random.nextInt(rows.size()), List.of(""));
      }
      if (random.nextBoolean()) {
        rows.addAll(0, List.of(List.of("Supplementary table"), List.of("")));
      }
      String separator = List.of(",", ";", "\t", "|").get(random.nextInt(4));
      String text =
          rows.stream()
              .map(
                  row ->
                      row.stream()
                          .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                          .collect(Collectors.joining(separator)))
              .collect(Collectors.joining(random.nextBoolean() ? "\r\n" : "\n"));
      assertThat(links(network(text))).as(text).containsExactlyElementsOf(expected);
      IntFunction<String> header =
          random.nextBoolean() ? c -> "Column" + c : c -> Character.toString('B' + c);
      assertThat(links(Texts.network(underMadeUpNames(rows, header))))
          .as(text)
          .containsExactlyElementsOf(expected);
    }
  }

  private static List<String> names(int count, IntFunction<String> name) {
    return IntStream.range(0, count).mapToObj(name).toList();
  }

  private static List<List<String>> layOut(
      List<String> genes, List<String> diseases, TreeSet<String> links, Random random) {
    List<List<String>> rows = new ArrayList<>();
    boolean turned = random.nextBoolean();
    if (random.nextBoolean()) {
      links.forEach(link -> rows.add(new ArrayList<>(List.of(link.split("~")))));
      Collections.shuffle(rows, random);
      if (random.nextBoolean()) {
        rows.add(0, new ArrayList<>(List.of("lncRNA name", "DISEASE")));
      }
      if (turned) {
        rows.forEach(Collections::reverse);
      }
      return rows;
    }
    rows.add(new ArrayList<>(List.of(List.of("", "0", "name").get(random.nextInt(3)))));
    rows.get(0).addAll(turned ? genes : diseases);
    for (String left : turned ? diseases : genes) {
      List<String> row = new ArrayList<>(List.of(left));
      for (String top : turned ? genes : diseases) {
        row.add(links.contains(turned ? top + "~" + left : left + "~" + top) ? "1" : "0");
      }
      rows.add(row);
    }
    return rows;
  }

  private static Table underMadeUpNames(List<List<String>> rows, IntFunction<String> header) {
    int width = rows.stream().mapToInt(List::size).max().orElseThrow();
    Table.Builder table = Table.builder(names(width, header).stream().map(Column::text).toList());
    rows.forEach(row -> names(width, c -> c < row.size() ? row.get(c) : "").forEach(table::cell));
    return table.build();
  }
}
