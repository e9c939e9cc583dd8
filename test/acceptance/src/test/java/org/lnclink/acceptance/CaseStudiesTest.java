package org.lnclink.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lnclink.association.EvidenceNetwork;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.io.table.TableFiles;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Models;
import org.lnclink.pipeline.Study;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.runtime.Progress;
import org.lnclink.testing.Shared;

/** Follows the recipe of docs/case-studies.md, and prints the rows of its table. */
@Tag("accuracy")
class CaseStudiesTest {
  private static final int TOP = 15;
  private static final List<String> CANCERS =
      List.of(
          "colon cancer", "colorectal cancer", "lung cancer", "breast cancer", "prostate cancer");
  private static final String CERVICAL = "cervical cancer";
  private static final String CERVICAL_FORMS =
      CERVICAL + ";cervix carcinoma;cervical squamous cell carcinoma;HPV-induced cervical cancer";

  private final Study.Tables tables =
      new Study.Tables(
          List.of(TableFiles.read(Shared.file("data/exports/lncrnadisease-v2.xlsx"))),
          List.of(TableFiles.lines(Shared.file("data/ontologies/doid-2016-09-01.obo"))),
          null,
          null,
          TableFiles.read(Shared.file("data/names/ncrna-aliases.tsv")),
          null);
  private final Table lnc2cancer = TableFiles.read(Shared.file("data/exports/lnc2cancer-v3.xlsx"));

  @Test
  void lnc2CancerConfirmsManyOfTheRankersCandidates() {
    List<Integer> confirmed = new ArrayList<>(run(CANCERS, "", ""));
    confirmed.addAll(run(List.of(CERVICAL), CERVICAL, ", its links removed"));
    confirmed.addAll(run(List.of(CERVICAL), CERVICAL_FORMS, ", its subtypes' links removed too"));
    // One under the documented counts. By chance, fewer than one of the fifteen would be confirmed.
    assertThat(confirmed)
        .zipSatisfy(
            List.of(6, 10, 1, 13, 8, 14, 14),
            (count, least) -> assertThat(count).isGreaterThanOrEqualTo(least));
  }

  /** The Link Ranker's count of confirmed candidates for each disease. */
  private List<Integer> run(List<String> diseases, String hidden, String note) {
    Configuration configuration =
        Configuration.of("network.withoutLinksOf=" + hidden, "candidates.top=" + TOP);
    Study study = new Study(tables, configuration, Progress.NONE);
    Network evidence = EvidenceNetwork.read(lnc2cancer, study.network(), Progress.NONE);
    Model ranker = train(Models.DEFAULT, study, configuration);
    Model degree = train(Models.named("degree"), study, configuration);
    List<Integer> counts = new ArrayList<>();
    for (String disease : diseases) {
      Configuration one = configuration.with("candidates.diseases=" + disease);
      Table byScore = confirmed(ranker, study, evidence, one);
      System.out.printf(
          Locale.ROOT,
          "| %s | %d | %.0f | %.0f | %.0f | %.0f | %.1f |%n",
          disease + note,
          study.network().cells().inColumn(study.network().diseases().indexOf(disease)).length,
          last(byScore, "confirmable"),
          last(byScore, "confirmed"),
          last(confirmed(degree, study, evidence, one), "confirmed"),
          last(
              confirmed(ranker, study, evidence, one.with("candidates.order=specific")),
              "confirmed"),
          TOP * last(byScore, "share_by_chance"));
      counts.add((int) last(byScore, "confirmed"));
    }
    return counts;
  }

  private static Model train(Trainer trainer, Study study, Configuration configuration) {
    return trainer.train(
        TrainingData.of(study.network(), study.knowledge(List.of(trainer), Progress.NONE)),
        configuration,
        Progress.NONE);
  }

  private static Table confirmed(
      Model model, Study study, Network evidence, Configuration configuration) {
    CandidateSettings settings = configuration.get(CandidateSettings.class);
    return CandidateRanker.rank(model, study.ontology(), List.of(evidence), settings, Progress.NONE)
        .confirmed();
  }

  /** The last row counts the whole list. */
  private static double last(Table confirmed, String header) {
    return confirmed.number(confirmed.size() - 1, confirmed.require(header));
  }
}
