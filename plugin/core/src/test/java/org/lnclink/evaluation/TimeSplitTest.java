package org.lnclink.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.data.Table;
import org.lnclink.runtime.InputException;
import org.lnclink.split.Clock;
import org.lnclink.split.Cutoff;
import org.lnclink.split.Fold;
import org.lnclink.split.HoldOut;
import org.lnclink.split.Timeline;
import org.lnclink.testing.PlantedStudies;
import org.lnclink.testing.Stored;
import org.lnclink.testing.Texts;

class TimeSplitTest {
  private final List<String> early = PlantedStudies.reports(150, 25, 2010, 2017, 1);

  private Network withLater(List<String> later, long seed) {
    List<String> all = new ArrayList<>(early);
    all.addAll(later);
    Collections.shuffle(all, new Random(seed));
    return PlantedStudies.dated(all);
  }

  @Test
  void nothingAfterTheCutOffReachesTheTrainingNetwork() {
    Set<String> stored = new HashSet<>();
    Set<String> tests = new HashSet<>();
    for (int seed = 2; seed < 8; seed++) {
      // Later links, later papers on early links, new names, and another order of rows.
      List<String> later = PlantedStudies.reports(40 * seed, 22 + 2 * seed, 2018, 2022, seed);
      Fold fold = PlantedStudies.firstFold(withLater(later, seed), "split=time", "until=2017");
      stored.add(DigestUtils.sha256Hex(Stored.bytes(fold.training())));
      tests.add(fold.id());
    }
    assertThat(stored).hasSize(1);
    assertThat(tests).hasSize(6);
  }

  @Test
  void laterRowsOfAFileChangeNeitherSpellingNorIds() {
    List<Network> trainings = new ArrayList<>();
    for (boolean respelled : new boolean[] {false, true}) {
      List<String> rows = new ArrayList<>();
      for (String report : PlantedStudies.reports(400, 25, 2018, 2022, 2)) {
        rows.add(respelled ? report.toLowerCase(Locale.ROOT) + ",DOID:7" : report + ",");
      }
      early.forEach(report -> rows.add(report + ","));
      Table file =
          PlantedStudies.table("lncrna,disease,year,disease id", rows.toArray(String[]::new));
      trainings.add(
          PlantedStudies.firstFold(Texts.network(file), "split=time", "until=2017").training());
    }
    assertThat(Stored.bytes(trainings.get(1))).isEqualTo(Stored.bytes(trainings.get(0)));
  }

  @Test
  void testsOnlyLinksThatAreSurelyLaterAndBetweenKnownNames() {
    List<String> reports =
        new ArrayList<>(List.of("A,x,2017", "A,x,2020", "A,y,0", "A,y,2020", "new,x,2020"));
    for (int k = 0; k < 10; k++) {
      reports.addAll(
          List.of("L" + k + ",y,2015", "L" + k + ",x,2018", "L" + k + ",z" + k + ",2016"));
    }
    Fold fold = PlantedStudies.firstFold(PlantedStudies.dated(reports), "split=time", "until=2017");
    Network training = fold.training();
    assertThat(training.lncrnas().list()).hasSize(11).doesNotContain("new");
    assertThat(training.papers(0)).extracting(Paper::year).containsExactly(2017);
    assertThat(fold.exam().hidden().size()).isEqualTo(10);
    assertThat(fold.exam().sampled().size()).isEqualTo(10);
    assertThat(fold.exam().candidates(training.diseases().indexOf("y"))).isEmpty();
  }

  @Test
  void choosesAYearWhenNoneIsGiven() {
    Network network = PlantedStudies.dated(early);
    Fold fold = PlantedStudies.firstFold(network, "split=time");
    int links = network.cells().size();
    assertThat(Timeline.later(network, fold.until()).size()).isGreaterThanOrEqualTo(links / 5);
    assertThat(Timeline.later(network, new Cutoff(Clock.YEAR, fold.until().last() + 1)).size())
        .isLessThanOrEqualTo(links / 5);
  }

  @Test
  void badYearsNameTheirCause() {
    Network network = withLater(PlantedStudies.reports(4, 25, 2019, 2019, 2), 1);
    assertThatThrownBy(() -> PlantedStudies.folds(network, "split=time", "until=2018"))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("until 2018", "too few later links", "from 2010 to 2019");
    assertThatThrownBy(() -> PlantedStudies.folds(network, "split=time", "until=1999"))
        .hasMessageContaining("no link to train on");
    assertThatThrownBy(
            () -> PlantedStudies.folds(PlantedStudies.grouped(), "split=time", "until=2018"))
        .hasMessageContaining("needs the year of each link");
    String pair = early.get(0).replaceAll(",\\d+$", "");
    Table rows = PlantedStudies.table("lncrna,disease,until", pair + ",2017");
    assertThatThrownBy(() -> HoldOut.apply(network, rows)).hasMessageContaining("not later than");
  }
}
