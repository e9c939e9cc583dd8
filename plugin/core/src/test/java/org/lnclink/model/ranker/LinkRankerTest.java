package org.lnclink.model.ranker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Paper;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Biology;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.evaluation.CrossValidation;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.model.Model;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.GipSimilarity;
import org.lnclink.similarity.SemanticSettings;
import org.lnclink.similarity.SemanticSimilarity;
import org.lnclink.split.HoldOut;
import org.lnclink.split.Partitioner;
import org.lnclink.split.SplitSettings;
import org.lnclink.testing.Cancelling;
import org.lnclink.testing.CrossValidations;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Stored;
import org.lnclink.testing.Threads;

class LinkRankerTest {
  private static final RankerSettings QUICK =
      Settings.of(RankerSettings.class, "rounds=10", "members=1", "trees=30", "steps=100");

  private static final Network GROUPED = Samples.grouped(80, 40, Studies.GROUPS, 0.5, 0.02, 1);
  private static final Ontology ONTOLOGY = Studies.ontology(44);
  private static final Similarity SEQUENCES = Studies.similarity(Side.LNCRNA, 84);
  private static final LinkRanker.Result TRAINED =
      LinkRanker.train(GROUPED, ONTOLOGY, List.of(SEQUENCES), Biology.NONE, QUICK, Progress.NONE);

  private static RankerModel train(
      Network network, @Nullable Ontology ontology, Similarity... similarities) {
    return LinkRanker.model(
        network, ontology, List.of(similarities), Biology.NONE, QUICK, Progress.NONE);
  }

  private static CrossValidation.Result validate(Network network, String... split) {
    Table folds =
        Partitioner.partition(network, Settings.of(SplitSettings.class, split), Progress.NONE)
            .table();
    return CrossValidations.run(
        network,
        folds,
        CrossValidations.learner("ranker", (training, progress) -> train(training, null)));
  }

  /** How often a wanted position outscores another. */
  private static double separation(float[] scores, IntPredicate wanted) {
    int[] others = IntStream.range(0, scores.length).filter(wanted.negate()).toArray();
    return IntStream.range(0, scores.length)
        .filter(wanted)
        .flatMap(a -> IntStream.of(others).map(b -> scores[a] > scores[b] ? 1 : 0))
        .average()
        .orElseThrow();
  }

  @Test
  void findsGroupsThatDegreesDoNotShow() {
    CrossValidation.Result result = validate(GROUPED, "folds=3");
    assertThat(CrossValidations.mean(result, "ranker", Metric.AUC_ALL)).isGreaterThan(0.8);
    assertThat(CrossValidations.mean(result, "degree", Metric.AUC_ALL)).isLessThan(0.6);
  }

  @Test
  void findsNothingInRandomLinks() {
    assertThat(
            CrossValidations.mean(
                validate(Samples.random(150, 60, 0.15, 2), "folds=3"), "ranker", Metric.AUC_ALL))
        .isCloseTo(0.5, within(0.03));
  }

  @Test
  void learnsThatLinksFollowRecentPapers() {
    // Each lncRNA is studied for six years, so those with the most links have no more to come.
    SplittableRandom random = new SplittableRandom(1);
    Network plain = Samples.random(120, 60, 0.15, 4);
    List<List<Paper>> papers = new ArrayList<>();
    for (int link = 0; link < plain.cells().size(); link++) {
      papers.add(List.of(new Paper("", 2000 + plain.cells().rowOf(link) / 6 + random.nextInt(6))));
    }
    CrossValidation.Result result =
        validate(Studies.withPapers(plain, papers), "split=time", "until=2016");
    assertThat(CrossValidations.mean(result, "ranker", Metric.AUC_ALL)).isGreaterThan(0.85);
    assertThat(CrossValidations.mean(result, "degree", Metric.AUC_ALL)).isLessThan(0.5);

    Network dated = Studies.withPapers(plain, papers);
    Table folds =
        Partitioner.partition(
                dated,
                Settings.of(SplitSettings.class, "split=single", "negatives=0"),
                Progress.NONE)
            .table();
    assertThat(train(dated, null).provenance().last().facts())
        .containsEntry("looks for", "later links");
    assertThat(train(HoldOut.apply(dated, folds).training(), null).provenance().last().facts())
        .containsEntry("looks for", "missing links");
  }

  @Test
  void scoresNewNamesAndLeavesOutThoseAboutWhichNothingIsKnown() {
    Model model = TRAINED.model();
    Model wide =
        model.including(
            Names.of("L5", "L82", "unheard of"), Names.of("apart", "disease 41", "no term", "D3"));
    assertThat(wide.network().lncrnas().list()).hasSize(81).endsWith("L82");
    assertThat(wide.network().diseases().list()).hasSize(41).endsWith("disease 41");
    assertThat(wide.network().termIds()).endsWith("D41");
    assertThat(wide.scoreDisease(7, Progress.NONE))
        .startsWith(model.scoreDisease(7, Progress.NONE));
    assertThat(separation(wide.scoreDisease(40, Progress.NONE), i -> i % Studies.GROUPS == 1))
        .isGreaterThan(0.95);
    float[] ofNewLncrna =
        wide.score(
            IntStream.generate(() -> 80).limit(40).toArray(),
            IntStream.range(0, 40).toArray(),
            Progress.NONE);
    assertThat(separation(ofNewLncrna, j -> j % Studies.GROUPS == 2)).isGreaterThan(0.95);
  }

  @Test
  void scoresANewDiseaseThatOnlyASimilarityHas() {
    Model wide =
        train(GROUPED, null, Studies.similarity(Side.DISEASE, 43))
            .including(Names.of(), Names.of("D42", "D43"));
    assertThat(wide.network().diseases().size()).isEqualTo(41);
    assertThat(separation(wide.scoreDisease(40, Progress.NONE), i -> i % Studies.GROUPS == 2))
        .isGreaterThan(0.95);
  }

  /** GROUPED without the links of its first two lncRNAs and diseases. */
  private static Network emptied(BitSet reserved) {
    Cells all = GROUPED.cells();
    Network plain = Samples.network(all.filter(k -> all.rowOf(k) > 1 && all.columnOf(k) > 1));
    return new Network(
        plain.links(),
        plain.termIds(),
        Collections.nCopies(plain.cells().size(), List.of()),
        new Network.Reserved(reserved, reserved),
        plain.provenance());
  }

  @Test
  void anEmptyRowOrColumnIsScoredAsAHeldOutOne() {
    Model empty = train(emptied(new BitSet()), ONTOLOGY, SEQUENCES);
    Model heldOut = train(emptied(BitSet.valueOf(new long[] {3})), ONTOLOGY, SEQUENCES);
    for (int disease : new int[] {0, 1, 6}) {
      assertThat(empty.scoreDisease(disease, Progress.NONE))
          .isEqualTo(heldOut.scoreDisease(disease, Progress.NONE));
    }
    float[] column = Arrays.copyOfRange(empty.scoreDisease(1, Progress.NONE), 4, 80);
    assertThat(separation(column, i -> i % Studies.GROUPS == 1)).isGreaterThan(0.95);
    float[] row = empty.score(new int[36], IntStream.range(4, 40).toArray(), Progress.NONE);
    assertThat(separation(row, j -> j % Studies.GROUPS == 0)).isGreaterThan(0.95);
  }

  @Test
  void havingNoLinkIsNotTakenForHavingAHiddenOne() {
    for (int extra : new int[] {0, 60}) {
      // Each lncRNA but the last has one link, and a few have two.
      SplittableRandom random = new SplittableRandom(extra);
      Cells.Builder links = Cells.builder(301, 20);
      IntStream.range(0, 300 + extra).forEach(k -> links.add(k % 300, random.nextInt(20)));
      float[] scores = train(Samples.network(links.build()), null).scoreDisease(0, Progress.NONE);
      assertThat(separation(scores, i -> i == 300)).isLessThan(0.5);
    }
  }

  @Test
  void wiringTheSemanticSimilarityChangesNothing() {
    Similarity semantic =
        SemanticSimilarity.compute(
            GROUPED, ONTOLOGY, Settings.of(SemanticSettings.class), Progress.NONE);
    Model wired =
        train(GROUPED, ONTOLOGY, semantic, SEQUENCES).including(Names.of(), Names.of("D41"));
    Model unwired = TRAINED.model().including(Names.of(), Names.of("D41"));
    for (int disease : new int[] {0, 40}) {
      assertThat(wired.scoreDisease(disease, Progress.NONE))
          .isEqualTo(unwired.scoreDisease(disease, Progress.NONE));
    }
  }

  @Test
  void aPairScoresTheSameAloneAndAsTheMeanOfTheMembers() {
    Model sparse = train(Samples.random(200, 12, 0.1, 5), null);
    for (Model model : List.of(TRAINED.model(), sparse)) {
      Model.Scores scores = model.scoreDiseaseByMember(3, Progress.NONE);
      assertThat(scores.total()).isEqualTo(model.scoreDisease(3, Progress.NONE));
      for (int i = 0; i < scores.total().length; i += 7) {
        float alone = model.score(new int[] {0, i}, new int[] {5, 3}, Progress.NONE)[1];
        assertThat(alone).isEqualTo(scores.total()[i]);
        assertThat((scores.members().get(0)[i] + scores.members().get(1)[i]) / 2)
            .isCloseTo(alone, within(1e-5f));
      }
    }
  }

  @Test
  void aStoredModelGivesTheSameScores() {
    Model wide = TRAINED.model().including(Names.of("L81"), Names.of("D40"));
    Model read = Stored.copy(wide, Model.class).including(Names.of("L83"), Names.of("G1"));
    Model wider = wide.including(Names.of("L83"), Names.of("G1"));
    for (int disease : new int[] {0, 40, 41}) {
      assertThat(read.scoreDisease(disease, Progress.NONE))
          .hasSize(82)
          .isEqualTo(wider.scoreDisease(disease, Progress.NONE));
    }
  }

  @Test
  void threadsDoNotChangeTheModel() {
    assertThat(Threads.with(1, () -> Stored.bytes(train(GROUPED, ONTOLOGY, SEQUENCES))))
        .isEqualTo(Threads.with(4, () -> Stored.bytes(train(GROUPED, ONTOLOGY, SEQUENCES))));
  }

  @Test
  void headsTrainedOnDemandAreTheSame() {
    assertThat(Stored.bytes(train(GROUPED, ONTOLOGY, SEQUENCES).completed(Progress.NONE)))
        .isEqualTo(Stored.bytes(TRAINED.model()));
  }

  @Test
  void storingTrainsNothingAndLosesNothing() {
    RankerModel model = train(GROUPED, ONTOLOGY, SEQUENCES);
    byte[] before = Stored.bytes(model);
    assertThat(model.fields().part("heads").entries()).containsOnlyKeys("tasks", "MISSING");
    for (Model lazy : List.of(model, Stored.copy(model, Model.class))) {
      assertThat(lazy.including(Names.of("L81"), Names.of("D41")).scoreDisease(40, Progress.NONE))
          .isEqualTo(
              TRAINED
                  .model()
                  .including(Names.of("L81"), Names.of("D41"))
                  .scoreDisease(40, Progress.NONE));
    }
    assertThat(Stored.bytes(model)).isEqualTo(before);
  }

  @Test
  void importancesSumToOneForEachHead() {
    Table importance = TRAINED.importance();
    for (String head : List.of("missing links", "new diseases", "new lncRNAs")) {
      assertThat(
              IntStream.range(0, importance.size())
                  .filter(row -> importance.text(row, 3).equals(head))
                  .mapToDouble(row -> importance.number(row, 1))
                  .sum())
          .isCloseTo(1, within(1e-9));
    }
  }

  @Test
  void refusesASimilarityThatHasSeenLinks() {
    Similarity gip = GipSimilarity.compute(GROUPED, Settings.of(GipSettings.class), Progress.NONE);
    assertThatThrownBy(() -> train(GROUPED, null, gip))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("GIP", "has seen links", "Disconnect it");
  }

  @Test
  void saysWhichNamesItKnowsNothingAbout() {
    assertThat(train(Samples.matrix("110", "010", "000"), null).provenance().last().warnings())
        .anyMatch(
            warning -> warning.startsWith("Nothing is known about 1 of 3 diseases, such as \"D2\""))
        .anyMatch(warning -> warning.contains("\"L2\""))
        .anyMatch(warning -> warning.contains("only 3 links"));
  }

  @Test
  void everyTinyNetworkIsScoredOrRefusedInWords() {
    int scored = 0;
    for (int seed = 0; seed < 27; seed++) {
      Network network = Samples.random(1 + seed % 3, 1 + seed / 3 % 3, 0.5, seed);
      Cells links = network.cells();
      try {
        Model model = train(network, ONTOLOGY, SEQUENCES);
        for (float score : model.scoreDisease(0, Progress.NONE)) {
          assertThat(score).isFinite();
        }
        scored++;
      } catch (InputException e) {
        assertThat(e).hasMessageStartingWith("Link Ranker: ");
        assertThat(links.size()).isZero();
      }
    }
    assertThat(scored).isGreaterThan(8);
  }

  @Test
  void canBeCancelled() {
    assertThatThrownBy(
            () ->
                LinkRanker.train(GROUPED, null, List.of(), Biology.NONE, QUICK, new Cancelling(2)))
        .isInstanceOf(CancellationException.class);
  }
}
