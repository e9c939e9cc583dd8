package org.lnclink.similarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Names;
import org.lnclink.io.matrix.SimilarityTableSettings;
import org.lnclink.io.matrix.TableToSimilarity;
import org.lnclink.io.ontology.OntologyParser;
import org.lnclink.io.ontology.OntologySettings;
import org.lnclink.io.table.TableFiles;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Shared;
import org.lnclink.testing.Texts;

/** Semantic similarity against the matrices that other people have published. */
class PublishedSimilarityTest {
  private record Agreement(int compared, int equal) {}

  private static Ontology ontology(String file) {
    return OntologyParser.parse(
        TableFiles.lines(Shared.file("data/ontologies/" + file)),
        Settings.of(OntologySettings.class),
        Progress.NONE);
  }

  private static Agreement agreement(String set, String file, double weight, boolean nonZeroOnly) {
    Similarity published =
        TableToSimilarity.convert(
            TableFiles.read(Shared.file("benchmarks/" + set + "/disease-similarity.tsv")),
            Settings.of(SimilarityTableSettings.class),
            Progress.NONE);
    Ontology ontology = ontology(file);
    int[] terms =
        published.names().list().stream().mapToInt(name -> Texts.term(ontology, name)).toArray();
    float[][] ours = SemanticSimilarity.between(ontology, terms, terms, weight, Progress.NONE);
    int compared = 0;
    int equal = 0;
    for (int i = 0; i < terms.length; i++) {
      for (int j = 0; j < terms.length; j++) {
        float theirs = published.values()[i][j];
        if (terms[i] != Names.ABSENT && terms[j] != Names.ABSENT && (theirs != 0 || !nonZeroOnly)) {
          compared++;
          equal += Math.abs(ours[i][j] - theirs) <= 1e-6 ? 1 : 0;
        }
      }
    }
    return new Agreement(compared, equal);
  }

  @Test
  void meshGivesEveryNonZeroCellOfD3() {
    Agreement cells = agreement("d3", "mtrees2021.bin", 0.5, true);
    assertThat(cells.equal()).isGreaterThan(10_000).isEqualTo(cells.compared());
  }

  @Test
  void weightPointEightGivesMostOfD1() {
    Agreement cells = agreement("d1", "dotbl-2016.tsv", 0.8, false);
    assertThat(cells.compared()).isGreaterThan(400 * 400);
    assertThat((double) cells.equal() / cells.compared()).isGreaterThan(0.94);
  }

  @Test
  void weightPointSevenGivesTheValueOfDose() {
    Ontology ontology = ontology("dotbl-2016.tsv");
    int[] first = {Texts.term(ontology, "DOID:7693")};
    int[] second = {Texts.term(ontology, "DOID:9952")};
    assertThat(SemanticSimilarity.between(ontology, first, second, 0.7, Progress.NONE)[0][0])
        .isCloseTo(0.0220824f, within(1e-7f));
  }
}
