package org.lnclink.io.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.Texts.ontology;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.io.matrix.ToTable;
import org.lnclink.io.table.TableFiles;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Texts;

class OntologyParserTest {
  private static final String OBO =
      """
      format-version: 1.2
      data-version: releases/2020-01-01

      [Term]
      id: D:1
      name: disease ! the root
      alt_id: D:2
      alt_id: D:10

      [Term]
      id: D:2
      name: a \\"quoted\\" one {source="x"}
      synonym: "same \\"thing\\"" EXACT OMO:1 []
      synonym: "wider thing" BROAD []
      xref: MESH:D000001 "described"
      is_a: D:10 {is_inferred="true"} ! by a former id

      [Term]
      id: D:3
      is_a: D:2
      is_a: D:99

      [Term]
      id: D:4
      is_obsolete: true
      replaced_by: D:5

      [Term]
      id: D:5
      is_obsolete: true
      replaced_by: D:3

      [Term]
      id: D:6
      is_obsolete: true
      replaced_by: D:1
      replaced_by: D:3

      [Typedef]
      id: part_of
      """;

  private static Ontology parse(Table table) {
    return OntologyParser.parse(table, Settings.of(OntologySettings.class), Progress.NONE);
  }

  private static Map<String, Integer> ancestry(Ontology ontology, String name) {
    Map<String, Integer> steps = new TreeMap<>();
    ontology
        .ancestry(Texts.term(ontology, name))
        .forEach((t, k) -> steps.put(ontology.term(t).id(), k));
    return steps;
  }

  @Test
  void readsNamesExactSynonymsAndTheRelease() {
    Ontology ontology = ontology(OBO);
    assertThat(ontology.size()).isEqualTo(3);
    assertThat(ontology.term(0).label()).isEqualTo("disease");
    assertThat(ontology.term(1).label()).isEqualTo("a \"quoted\" one");
    assertThat(ontology.term(1).synonyms()).containsExactly("same \"thing\"");
    assertThat(ontology.term(1).crossReferences()).containsExactly("MESH:D000001");
    assertThat(ontology.term(2).label()).isEmpty();
    assertThat(ancestry(ontology, "D:3")).isEqualTo(Map.of("D:3", 0, "D:2", 1, "D:1", 2));
    assertThat(ontology.provenance().last().facts())
        .containsEntry("release", "releases/2020-01-01");
    assertThat(ontology.provenance().last().warnings()).singleElement().asString().contains("D:99");
  }

  @Test
  void aLiveIdWinsAReplacedOneLeadsOnAndASplitOneLeadsNowhere() {
    Ontology ontology = ontology(OBO);
    assertThat(
            List.of("D:2", "D:10", "D:4", "D:5", "D:6").stream()
                .map(name -> Texts.term(ontology, name)))
        .containsExactly(1, 0, 2, 2, Names.ABSENT);
  }

  @Test
  void aMeshHeadingHasTheAncestorsOfItsOwnTreeNumbers() {
    String trees = "Top;C01\nOther;C02\nMid, Left;C01.100\nMid, Left;C02.100\nLeaf;C01.100.200\n";
    for (Ontology ontology :
        List.of(
            ontology(trees),
            parse(TableFiles.table("t", trees.lines().map(line -> line.split(";")).toList())))) {
      assertThat(ancestry(ontology, "leaf")).isEqualTo(Map.of("Leaf", 0, "Mid, Left", 1, "Top", 2));
      assertThat(Texts.term(ontology, "C02.100")).isEqualTo(Texts.term(ontology, "Mid, Left"));
    }
  }

  @Test
  void aFirstLineThatAReaderTookForAHeaderIsKept() {
    Table lines = Table.builder(Table.Column.text("Top;C01")).row("Leaf;C01.100").build();
    assertThat(ancestry(parse(lines), "Leaf")).containsKey("Top");
  }

  @Test
  void readsChildAndParentWithOrWithoutAHeader() {
    for (String text : List.of("Tree\nparent,x,child\nb,1,c\na,1,b\nNA,1,a", "c\tb\nb\ta")) {
      assertThat(ancestry(ontology(text), "c")).isEqualTo(Map.of("c", 0, "b", 1, "a", 2));
    }
    assertThat(ancestry(ontology("up,down\na,b", "childColumn=down", "parentColumn=up"), "b"))
        .containsKey("a");
  }

  @Test
  void refusesCyclesAndOtherFiles() {
    String[][] cases = {
      {
        "child,parent\nz,a\na,b\nb,c\nc,a",
        "o.txt: the ontology has a cycle: a is a b is a c is a a."
      },
      {"[Term]\nid: A:1\nis_a: A:1", "cycle: A:1 is a A:1"},
      {"format-version: 1.2\n", "it holds no terms"},
      {"lncrna,disease\nH19,gout", "this is not an OBO file"},
      {">H19\nACGT", "this is a FASTA file"},
      {"<?xml version=\"1.0\"?>\n<rdf:RDF>", "OWL"},
      {"Top;C01\nMid;C01.100\nLow;C01.100.100\nLea", "line 4"},
    };
    for (String[] bad : cases) {
      assertThatThrownBy(() -> ontology(bad[0]), bad[0])
          .isInstanceOf(InputException.class)
          .hasMessageContaining(bad[1]);
    }
  }

  @Test
  void anyHierarchyReadsTheSameAsOboAsATableAndFromToTable() {
    Random random = new Random(2);
    for (int trial = 0; trial < 100; trial++) {
      int size = 2 + random.nextInt(15);
      List<String> stanzas = new ArrayList<>(List.of("[Term]\nid: T:0\n"));
      StringBuilder table = new StringBuilder("child\tparent\n");
      int[] depth = new int[size];
      for (int t = 1; t < size; t++) {
        StringBuilder stanza = new StringBuilder("[Term]\r\nid: T:" + t + "\n");
        depth[t] = size;
        for (int parent : random.ints(1 + random.nextInt(3), 0, t).toArray()) {
          stanza.append("is_a: T:").append(parent).append(random.nextBoolean() ? " ! x\n" : "\n");
          table.append("T:").append(t).append("\tT:").append(parent).append('\n');
          depth[t] = Math.min(depth[t], depth[parent] + 1);
        }
        stanzas.add(stanza.toString());
      }
      Collections.shuffle(stanzas, random);
      Ontology obo = ontology(String.join("\n", stanzas));
      Ontology listed = ontology(table.toString());
      Ontology again = parse(ToTable.of(obo));
      for (int t = 0; t < size; t++) {
        assertThat(ancestry(obo, "T:" + t))
            .containsEntry("T:0", depth[t])
            .isEqualTo(ancestry(listed, "T:" + t))
            .isEqualTo(ancestry(again, "T:" + t));
      }
    }
  }

  @Test
  void anyTreeReadsAsMesh() {
    Random random = new Random(3);
    for (int trial = 0; trial < 50; trial++) {
      List<String> numbers = new ArrayList<>(List.of("C01"));
      List<String> lines = new ArrayList<>(List.of("Head; C01;C01"));
      for (int t = 1; t < 20; t++) {
        numbers.add(numbers.get(random.nextInt(t)) + "." + (100 + t));
        lines.add("Head; " + numbers.get(t) + ";" + numbers.get(t));
      }
      Collections.shuffle(lines, random);
      Ontology ontology = ontology(String.join("\n", lines));
      for (String number : numbers) {
        assertThat(ancestry(ontology, number).keySet())
            .containsExactlyInAnyOrderElementsOf(
                numbers.stream()
                    .filter(number::startsWith)
                    .map(above -> "Head; " + above)
                    .toList());
      }
    }
  }
}
