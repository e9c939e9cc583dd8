package org.lnclink.names;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lnclink.elements.Side.DISEASE;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.NameRules;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Texts;

class DiseaseNamesTest {
  private static final Ontology ONTOLOGY =
      Texts.ontology(
          """
      [Term]
      id: DOID:0001
      name: cancer
      [Term]
      id: DOID:2
      name: stomach cancer
      is_a: DOID:0001
      xref: MESH:D000002
      xref: ICD10CM:C16.1
      xref: ICD10CM:C16.2
      [Term]
      id: DOID:3
      name: papillary thyroid carcinoma
      is_a: DOID:0001
      xref: MESH:D000003 {source="MONDO:relatedTo"}
      [Term]
      id: efo:EFO_0000004
      name: neurofibromatosis
      synonym: "neurofibromatosis type 1" EXACT []
      xref: MESH:D000004 {source="DOID:9", source="MONDO:equivalentTo"}
      [Term]
      id: http://purl.obolibrary.org/obo/MONDO_0000005
      name: hepatitis B
      is_a: http://www.ebi.ac.uk/efo/EFO_0000004
      """);
  private static final Resolver RESOLVER = Resolver.of(Vocabulary.NONE.withOntology(ONTOLOGY));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      gastric cancer | DOID:2 |
      Stomach cancer (SC) | DOID:2 |
      malignant tumour of the stomach | DOID:2 |
      Thyroid cancer, papillary | DOID:3 |
      DOID:1 | DOID:0001 |
      Cancer [unspecific] | DOID:0001 |
      D000002 | DOID:2 |
      MESH:D000004 | EFO:0000004 |
      MONDO_0000005 | MONDO:0000005 |
      Stomach Neoplasms | | DOID:2
      gastric carcinoma | | DOID:2
      stomach cancer (GIST) | | DOID:2
      131I-resistant papillary thyroid carcinoma | | DOID:3
      hepatitis B-related liver cancer | | DOID:0001
      neurofibromatosis type 1 | | EFO:0000004
      ICD10CM:C16.2 | | DOID:2
      MESH:D000003 | | DOID:3
      gastric cancer cachexia | |
      """)
  void aNameHasATermOrAParentOrNeither(String name, @Nullable String id, @Nullable String parent) {
    assertThat(RESOLVER.match(DISEASE, name).id()).isEqualTo(Objects.toString(id, ""));
    assertThat(RESOLVER.parents(name))
        .extracting(Ontology.Term::id)
        .containsExactlyElementsOf(Stream.ofNullable(parent).toList());
  }

  @Test
  void storedAnswersStandInForTheOntologysWords() {
    Fields answers =
        RESOLVER.answers(
            Samples.network(Cells.builder(1, 1).add(0, 0).build()),
            Stream.of("gastric cancer", "gastric carcinoma"));
    Resolver wordless =
        Resolver.of(
            Vocabulary.NONE.withOntology(
                new Ontology(
                    List.of(Ontology.Term.of("DOID:0001", "a"), Ontology.Term.of("DOID:2", "b", 0)),
                    Samples.made())));
    wordless.recall(answers);
    assertThat(wordless.match(DISEASE, "gastric cancer"))
        .isEqualTo(Match.of("DOID:2", "stomach cancer", Match.How.VARIANT));
    assertThat(wordless.probableTerms("gastric carcinoma")).containsExactly(1);
    assertThat(wordless.parentNumbers("gastric carcinoma")).containsExactly(1);
    assertThat(wordless.match(DISEASE, "stomach cancer").found()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Kidney Neoplasms | renal carcinoma | twin
      gall bladder cancer | Gallbladder Cancer (2) | twin
      NSCLC | non small cell lung cancer | twin
      type II diabetes | Diabetes Mellitus, Type 2 | twin
      hepatocellular carcinoma | liver cancer | under
      colon adenocarcinoma | colorectal neoplasms | under
      glioblastoma | glioma | under
      brain glioma | glioma | under
      non-small cell lung cancer | small cell lung cancer | apart
      gall bladder cancer | bladder cancer | apart
      hepatitis B | hepatitis C | apart
      type 1 diabetes | type 2 diabetes | apart
      lung cancer with brain metastasis | brain cancer | apart
      muscle-invasive bladder cancer | muscle cancer | apart
      benign lung neoplasm | lung disease | apart
      disease 12 | disease 1 | apart
      """)
  void wordsAloneShowTwinsAndSubtypes(String first, String second, String relation) {
    Resolver none = Resolver.of(Vocabulary.NONE);
    NameIndex index = NameIndex.of(none, DISEASE, Names.of(first, second));
    List<BitSet> below = Subtypes.of(none, index, index.twins());
    assertThat(index.twins()[1] == 0 ? "twin" : below.get(1).get(0) ? "under" : "apart")
        .isEqualTo(relation);
    assertThat(below.get(0).isEmpty()).isTrue();
  }

  @Test
  void aPlacedNameIsALeafAndNotItsParent() {
    Network network = Samples.links("A~early gastric cancer", "A~stomach cancer", "A~gout");
    DiseaseTree tree = DiseaseTree.of(network, ONTOLOGY);
    assertThat(tree.found().list())
        .containsExactlyInAnyOrder("early gastric cancer", "stomach cancer");
    assertThat(
            tree.isUnder(
                network.diseases().indexOf("early gastric cancer"),
                network.diseases().indexOf("stomach cancer")))
        .isTrue();
    assertThat(DiseaseTree.literal(network, ONTOLOGY).found().list())
        .containsExactly("stomach cancer");
  }

  @Test
  void theVariantsCanBeTurnedOff() {
    Resolver plain =
        Resolver.of(
            Resolver.read(ONTOLOGY, null, null, Settings.of(NameRules.class, "variants=false")));
    assertThat(plain.match(DISEASE, "gastric cancer")).isEqualTo(Match.NONE);
    assertThat(plain.parents("early stomach cancer")).isEmpty();
    assertThat(plain.match(DISEASE, "neurofibromatosis type 1").found()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
    *NEWRECORD
    MH = Neoplasms
    MN = C04
    UI = D000001

    *NEWRECORD
    MH = Stomach Neoplasms
    ENTRY = Belly Growth|T191|EQV|NLM (1990)|abcdef
    ENTRY = Linitis|T191|NRW|NLM (1990)|abcdef
    MN = C04.588
    UI = D000002
    """,
        """
    <?xml version="1.0"?>
    <!DOCTYPE DescriptorRecordSet SYSTEM "nlmdescriptorrecordset.dtd">
    <DescriptorRecordSet>
    <DescriptorRecord><DescriptorUI>D000001</DescriptorUI><DescriptorName><String>Neoplasms</String></DescriptorName>
    <TreeNumberList><TreeNumber>C04</TreeNumber></TreeNumberList></DescriptorRecord>
    <DescriptorRecord><DescriptorUI>D000002</DescriptorUI><DescriptorName><String>Stomach Neoplasms</String></DescriptorName>
    <SeeRelatedList><DescriptorUI>D000009</DescriptorUI><DescriptorName><String>Other</String></DescriptorName></SeeRelatedList>
    <TreeNumberList><TreeNumber>C04.588</TreeNumber></TreeNumberList>
    <Concept PreferredConceptYN="Y"><Term><String>Belly Growth</String></Term></Concept>
    <Concept PreferredConceptYN="N"><Term><String>Linitis</String></Term></Concept>
    </DescriptorRecord>
    </DescriptorRecordSet>
    """,
        "DescriptorUI;Heading;Entry Terms;Tree Numbers\nD000001;Neoplasms;;C04\nD000002;Stomach Neoplasms;Belly Growth;C04.588|C06.301"
      })
  void meshDescriptorsJoinAnotherOntology(String text) {
    Ontology mesh = Texts.ontology(text);
    assertThat(mesh.ancestry(Texts.term(mesh, "belly growth")))
        .containsOnlyKeys(Texts.term(mesh, "D000002"), Texts.term(mesh, "MESH:D000001"));
    assertThat(Texts.term(mesh, "Linitis")).isEqualTo(Names.ABSENT);
    Ontology both = OntologyUnion.of(ONTOLOGY, mesh, Progress.NONE);
    assertThat(both.size()).isEqualTo(ONTOLOGY.size() + 1);
    for (String name : List.of("Belly Growth", "Stomach Neoplasms", "C04.588", "gastric cancer")) {
      assertThat(both.term(Texts.term(both, name)).id()).as(name).isEqualTo("DOID:2");
    }
    assertThat(both.ancestry(Texts.term(both, "DOID:2")))
        .containsKeys(Texts.term(both, "cancer"), Texts.term(both, "Neoplasms"));
  }
}
