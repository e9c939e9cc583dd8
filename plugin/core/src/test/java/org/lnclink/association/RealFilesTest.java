package org.lnclink.association;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lnclink.data.NameRules;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.io.ontology.OntologyParser;
import org.lnclink.io.ontology.OntologySettings;
import org.lnclink.io.table.TableFiles;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Shared;
import org.lnclink.testing.Texts;

class RealFilesTest {
  private static Table read(String file) {
    return TableFiles.read(Shared.file("data/" + file));
  }

  private static AssociationNetwork.Result match(Table table, String file) {
    Ontology ontology =
        OntologyParser.parse(
            TableFiles.lines(Shared.file("data/ontologies/" + file)),
            Settings.of(OntologySettings.class),
            Progress.NONE);
    return AssociationNetwork.build(
        List.of(table),
        Naming.of(ontology, read("names/ncrna-aliases.tsv"), null, NameRules.DEFAULT),
        Settings.of(NetworkSettings.class),
        Progress.NONE);
  }

  private static Table counted(String file, Integer... counts) {
    Table table = read(file);
    Network network = Texts.network(table);
    assertThat(List.of(network.lncrnas().size(), network.diseases().size(), network.cells().size()))
        .as(file)
        .containsExactly(counts);
    return table;
  }

  private static void assertDiseaseIds(Table table, int names, int least) {
    List<String> diseases =
        Texts.rows(match(table, "doid-2016-09-01.obo").names().table(Progress.NONE), "kind", "id")
            .stream()
            .filter(row -> row.startsWith("disease"))
            .toList();
    assertThat(diseases).hasSize(names);
    assertThat(diseases)
        .filteredOn(row -> row.contains("DOID:"))
        .hasSizeGreaterThanOrEqualTo(least);
  }

  @Test
  void lncRnaDisease() {
    assertDiseaseIds(counted("exports/lncrnadisease-v2.xlsx", 5711, 423, 7696), 423, 309);
  }

  @Test
  void lnc2Cancer() {
    Table table = counted("exports/lnc2cancer-v3.xlsx", 2659, 216, 5918);
    assertDiseaseIds(table, 216, 121);
    Network network = match(table, "DO_cancer_slim-2026-07-31.obo").network();
    assertThat(Texts.network(table).names(Side.LNCRNA).list()).contains("ANRIL", "CDKN2B-AS1");
    assertThat(network.lncrnas().list())
        .filteredOn(List.of("ANRIL", "CDKN2B-AS1")::contains)
        .hasSize(1);
  }

  @Test
  void gastricAndStomachCancerBecomeOneWithTheCancerSlim() {
    Table table = Texts.table("lncrna,disease\nH19,gastric cancer\nMEG3,stomach cancer");
    assertThat(match(table, "DO_cancer_slim-2026-07-31.obo").network().termIds())
        .containsExactly("DOID:10534");
  }

  @Test
  void theOtherFiles() {
    counted("exports/lncrnadisease-v2-causality.xlsx", 581, 215, 1477);
    counted("exports/hmdd-v3.2.xlsx", 1206, 894, 18732);
    counted("published-layouts/mndr-89x190.xls", 89, 190, 1529);
    counted("published-layouts/gmclda-285x226.txt", 285, 226, 621);
    counted("published-layouts/d1-labelled.csv", 240, 412, 2697);
    counted("published-layouts/d1-unlabelled.txt", 240, 412, 2697);
  }
}
