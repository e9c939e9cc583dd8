package org.lnclink.split;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.model.Model;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.CrossValidations;
import org.lnclink.testing.PlantedStudies;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Stored;

class HoldOutTest {
  private static final String HEADER = "lncrna,disease,fold,label";

  private final Network network = Samples.matrix("1100", "1010", "0110");

  private void assertRefused(Table rows, String... parts) {
    assertThatThrownBy(() -> HoldOut.apply(network, rows))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(parts);
  }

  @Test
  void readsRowsAsPeopleSaveThem() {
    Fold fold =
        HoldOut.apply(
            network,
            PlantedStudies.table(
                "My folds,,,,",
                "Disease Name,LncRNA,Fold,Label,Iteration",
                ",,,,",
                " d0,l0,A,1.0,0",
                "D2,L0,A,FALSE,0"));
    assertThat(fold.name()).isEqualTo("A");
    assertThat(fold.published().hidden()).isEqualTo(Samples.matrix("1000", "0000", "0000").cells());
    assertThat(fold.published().sampled())
        .isEqualTo(Samples.matrix("0010", "0000", "0000").cells());
    assertThat(fold.published().candidates(0)).containsExactly(0, 2);
  }

  @Test
  void aTableOfDiseasesHoldsThemOutWhole() {
    Fold fold = HoldOut.apply(network, PlantedStudies.table("disease,fold", "D1,3", "D3,3"));
    assertThat(fold.split()).isEqualTo(Split.DISEASES);
    assertThat(fold.published().hidden()).isEqualTo(Samples.matrix("0100", "0000", "0100").cells());
    assertThat(fold.published().ranked().diseases()).containsExactly(1, 3);
    assertThat(fold.published().negativeCount()).isEqualTo(4);
  }

  @Test
  void unknownNamesAreNamed() {
    assertRefused(
        PlantedStudies.table(HEADER, "L0,D0,1,1", "XIST,D0,1,0", "H19,D0,1,0"),
        "folds.tsv, row 2",
        "unknown lncRNA \"XIST\"",
        "1 more");
  }

  @Test
  void aFoldWithNoPositivesIsNamed() {
    assertRefused(PlantedStudies.table(HEADER, "L0,D2,4,0"), "fold 4", "no positives");
    assertRefused(
        PlantedStudies.table("disease,fold", "D3,2"), "fold 2", "none of its diseases has a link");
  }

  @Test
  void otherFaultsNameTheirCause() {
    assertRefused(PlantedStudies.table(HEADER, "L0,D2,1,1"), "row 1", "not linked");
    assertRefused(PlantedStudies.table(HEADER, "L0,D0,1,1", "L0,D1,1,0"), "row 2", "are linked");
    assertRefused(PlantedStudies.table(HEADER, "L0,D0,1,yes?"), "must be 1 or 0");
    assertRefused(
        PlantedStudies.table(HEADER, "L0,D0,1,1", "L0,D1,2,1"), "2 folds", "Group Loop Start");
    assertRefused(PlantedStudies.table(HEADER, "L0,D0,,1"), "the fold is missing");
    assertRefused(PlantedStudies.table(HEADER, "L0,D0,1,1", ",D0,1,1"), "row 2", "needs a name");
    assertRefused(
        PlantedStudies.table("gene,illness", "L0,D0", "L0,D1"), "\"disease\" is missing or empty");
    assertRefused(PlantedStudies.table("a,b", "L0,D0"), "no column \"lncrna\"");
    assertRefused(PlantedStudies.table("lncrna", "L0", "L1", "L2"), "no link to train on");
    assertRefused(PlantedStudies.table(HEADER), "no rows");
    assertRefused(PlantedStudies.table(HEADER, "L0,D0,1e0,1", "L0,D1,NA,1"), "row 2", "is missing");
    assertRefused(
        PlantedStudies.table(HEADER, "L0,D0,1,1", "L0,D1,Total,1"), "row 2", "are numbered");
    assertRefused(
        PlantedStudies.table(HEADER, ",D0,1,1", ",D0,1,0"), "\"lncrna\" is missing or empty");
    Table mixed = PlantedStudies.table(HEADER, "L0,D0,1,1", "L0,D2,1,0", "L0,D1,2,1");
    assertThatThrownBy(() -> CrossValidations.run(network, mixed))
        .hasMessageContainingAll("fold 2", "no row with label 0");
  }

  @Test
  void dropsImpliedLinksFromTrainingAndTest() {
    Ontology chain =
        new Ontology(
            List.of(Ontology.Term.of("D0", ""), Ontology.Term.of("D1", "", 0)), Samples.made());
    Table rows = PlantedStudies.table(HEADER, "L0,D0,1,1", "L1,D2,1,1", "L0,D3,1,0", "L1,D3,1,0");
    HoldOutSettings drop = Settings.of(HoldOutSettings.class, "dropImplied=true");
    Fold fold =
        HoldOut.apply(Samples.matrix("1100", "1010", "1100"), rows, chain, drop, Progress.NONE);
    assertThat(fold.published().hidden()).isEqualTo(Samples.matrix("0000", "0010", "0000").cells());
    assertThat(fold.training().cells()).isEqualTo(Samples.matrix("0100", "1000", "0100").cells());
    assertThat(fold.published().candidates(0)).isEmpty();
    assertThat(fold.published().sampled().size()).isEqualTo(1);
    assertThatThrownBy(() -> HoldOut.apply(network, rows, null, drop, Progress.NONE))
        .hasMessageContaining("needs an ontology");
  }

  @Test
  void aFoldSurvivesStorage() {
    Fold fold = PlantedStudies.firstFold(PlantedStudies.grouped(), "split=diseases");
    Fold read = Stored.copy(fold, Fold.class);
    Model model = PlantedStudies.walk(fold.training());
    assertThat(PlantedStudies.lines(PlantedStudies.evaluate(read, model).metrics()))
        .isEqualTo(PlantedStudies.lines(PlantedStudies.evaluate(fold, model).metrics()));
  }
}
