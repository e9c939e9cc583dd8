package org.lnclink.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.embedding.GcnAttention;
import org.lnclink.embedding.GcnSettings;
import org.lnclink.evaluation.CrossValidation;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.Learner;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.summary.SummaryText;
import org.lnclink.io.sequence.FastaParser;
import org.lnclink.io.sequence.FastaSettings;
import org.lnclink.io.table.TableFiles;
import org.lnclink.model.Knowledge;
import org.lnclink.model.Model;
import org.lnclink.model.stack.StackSettings;
import org.lnclink.model.stack.StackingEnsemble;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Models;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.similarity.FunctionalSimilarity;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.GipSimilarity;
import org.lnclink.similarity.SequenceSettings;
import org.lnclink.similarity.SequenceSimilarity;
import org.lnclink.split.Fold;
import org.lnclink.testing.CrossValidations;
import org.lnclink.testing.Shared;
import org.lnclink.testing.Texts;

@Tag("accuracy")
class MagcnseAccuracyTest {
  private static final Progress NONE = Progress.NONE;

  private static CrossValidation.Result run(String name, boolean publishedProtocol) {
    BenchmarkSet set = BenchmarkSet.load(name);
    Knowledge knowledge = new Knowledge(null, set.diseaseSimilarity(), null);
    CrossValidation.Result result =
        CrossValidations.run(
            set.network(),
            set.folds(),
            null,
            List.of(
                Learner.of(Models.named("magcnse"), set.network(), knowledge, Configuration.of())),
            "publishedProtocol=" + publishedProtocol);
    System.out.println(name + "\n" + SummaryText.figures(CrossValidations.summary(result)));
    return result;
  }

  @ParameterizedTest
  @CsvSource({"d1, 0.965, 0.49", "d2, 0.953, 0.25", "d3, 0.939, 0.285"})
  void leakFree(String name, double auc, double allPairsAupr) {
    CrossValidation.Result result = run(name, false);
    assertThat(CrossValidations.mean(result, "magcnse", Metric.AUC)).isGreaterThanOrEqualTo(auc);
    assertThat(CrossValidations.mean(result, "magcnse", Metric.AUPR_ALL))
        .isGreaterThanOrEqualTo(allPairsAupr);
  }

  @Test
  void thePublishedProtocolReachesThePapersFigure() {
    assertThat(CrossValidations.mean(run("d1", true), "magcnse", Metric.AUC))
        .isGreaterThanOrEqualTo(0.9812);
  }

  @Test
  void allFiveViewsRun() {
    BenchmarkSet set = BenchmarkSet.load("d2");
    Fold fold = set.fold(1);
    Network training = fold.training();
    Table lines = TableFiles.lines(Shared.file("data/sequences/lncrna-refseq.fasta"));
    Table sequences = FastaParser.parse(lines, Settings.of(FastaSettings.class), NONE).table();
    GipSettings gip = Settings.of(GipSettings.class);
    Similarity semantic = set.diseaseSimilarity();
    List<Similarity> views =
        List.of(
            FunctionalSimilarity.compute(training, semantic, NONE),
            SequenceSimilarity.compute(
                sequences, training, Settings.of(SequenceSettings.class), NONE),
            GipSimilarity.compute(training, gip.on(Side.LNCRNA), NONE),
            semantic,
            GipSimilarity.compute(training, gip.on(Side.DISEASE), NONE));
    GcnAttention.Result encoded =
        GcnAttention.train(training, views, Settings.of(GcnSettings.class), NONE);
    Table weights = encoded.viewWeights();
    assertThat(IntStream.range(0, weights.size()).map(row -> (int) weights.number(row, 2)))
        .containsExactly(1, 2, 1, 2, 1, 2, 1, 2, 1, 2);
    Model model =
        StackingEnsemble.train(
                training, List.of(encoded.embedding()), Settings.of(StackSettings.class), NONE)
            .model();
    Evaluation.Result result =
        Evaluation.ofModel(fold, model, null, null, Settings.of(EvaluationSettings.class), NONE);
    System.out.println(
        Texts.tsv(weights)
            + encoded.embedding().provenance().last().warnings()
            + "\nAUC "
            + result.get(Metric.AUC)
            + ", all-pairs AUPR "
            + result.get(Metric.AUPR_ALL));
    assertThat(result.get(Metric.AUC)).isGreaterThan(0.95);
  }
}
