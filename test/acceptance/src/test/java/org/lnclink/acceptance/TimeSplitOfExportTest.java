package org.lnclink.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lnclink.association.AssociationNetwork;
import org.lnclink.association.Naming;
import org.lnclink.association.NetworkSettings;
import org.lnclink.data.NameRules;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.io.ontology.OntologyParser;
import org.lnclink.io.ontology.OntologySettings;
import org.lnclink.io.table.TableFiles;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.Fold;
import org.lnclink.split.HoldOut;
import org.lnclink.split.Partitioner;
import org.lnclink.split.SplitSettings;
import org.lnclink.testing.Shared;
import org.lnclink.testing.Stored;
import org.lnclink.testing.Texts;

/** The time split on a real export, with its names merged through an ontology and aliases. */
class TimeSplitOfExportTest {
  private static final int UNTIL = 2017;

  private final Table export = TableFiles.read(Shared.file("data/exports/lnc2cancer-v3.xlsx"));

  private static Fold holdOut(Network network) {
    SplitSettings split = Settings.of(SplitSettings.class, "split=time", "until=" + UNTIL);
    return HoldOut.apply(network, Partitioner.partition(network, split, Progress.NONE).table());
  }

  /** The export in reverse order, with only one in three of the rows after the cut-off. */
  private Table withOtherLaterRows() {
    int year = export.require("year");
    Table.Builder changed = Table.builder(export.columns());
    for (int row = export.size() - 1; row >= 0; row--) {
      if (row % 3 == 0 || !export.text(row, year).matches("20(18|19|2\\d)")) {
        for (int column = 0; column < export.columns().size(); column++) {
          changed.cell(export.text(row, column));
        }
      }
    }
    return changed.build();
  }

  @Test
  void laterRowsDoNotChangeTheTrainingNetwork() {
    Ontology ontology =
        OntologyParser.parse(
            TableFiles.lines(Shared.file("data/ontologies/doid-2016-09-01.obo")),
            Settings.of(OntologySettings.class),
            Progress.NONE);
    Table aliases = TableFiles.read(Shared.file("data/names/ncrna-aliases.tsv"));
    Naming naming = Naming.of(ontology, aliases, null, NameRules.DEFAULT);
    NetworkSettings settings = Settings.of(NetworkSettings.class);
    List<Fold> folds =
        Stream.of(export, withOtherLaterRows())
            .map(
                table ->
                    holdOut(
                        AssociationNetwork.build(List.of(table), naming, settings, Progress.NONE)
                            .network()))
            .toList();
    assertThat(folds.get(1).exam().hidden()).isNotEqualTo(folds.get(0).exam().hidden());
    assertThat(Stored.bytes(folds.get(1).training()))
        .isEqualTo(Stored.bytes(folds.get(0).training()));
  }

  @Test
  void degreeProductMatchesAnIndependentCalculation() {
    Fold fold = holdOut(Texts.network(export));
    // The independent calculation tests twins too, as the published protocol does.
    EvaluationSettings everyLink = Settings.of(EvaluationSettings.class, "publishedProtocol=true");
    Evaluation.Result result =
        Evaluation.ofModel(
            fold, DegreeProduct.of(fold.training()), null, null, everyLink, Progress.NONE);
    assertThat(fold.training().cells().size()).isEqualTo(2800);
    assertThat(result.get(Metric.AUC_ALL)).isCloseTo(0.934, within(0.001));
    assertThat(result.get(Metric.AUPR_ALL)).isCloseTo(0.185, within(0.001));
    assertThat(result.get(Metric.RECALL_AT_10)).isCloseTo(0.246, within(0.02));
  }
}
