package org.lnclink.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.embedding.NafsSettings;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.pipeline.Configuration;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.settings.StageSettings;
import org.lnclink.split.Fold;
import org.lnclink.store.Kind;
import org.lnclink.testing.PlantedStudies;
import org.lnclink.testing.Samples;

class TunerTest {
  private final Network network = PlantedStudies.grouped();

  /** Knows the planted groups only at three hops, and notes the links that it is shown. */
  private record Picky(List<Network> shown) implements Trainer {
    @Override
    public String name() {
      return "picky";
    }

    @Override
    public Kind kind() {
      throw new UnsupportedOperationException();
    }

    @Override
    public List<Class<? extends Record>> stages() {
      return List.of(NafsSettings.class);
    }

    @Override
    public Model train(TrainingData data, StageSettings settings, Progress progress) {
      shown.add(data.network());
      return settings.get(NafsSettings.class).hops() == 3
          ? PlantedStudies.walk(data.network())
          : DegreeProduct.of(data.network());
    }
  }

  @Test
  void choosesOnInnerFoldsAndEvaluationReportsTheChoice() {
    Fold fold = PlantedStudies.firstFold(network);
    Picky picky = new Picky(new ArrayList<>());
    Tuner tuner =
        new Tuner(
            picky, Configuration.of(), Settings.of(TuningSettings.class, "grid=nafs.hops=1,3,5"));
    Tuner.Result result =
        tuner.train(TrainingData.of(fold.training(), Samples.NO_KNOWLEDGE), Progress.NONE);
    assertThat(PlantedStudies.texts(result.tried(), "chosen")).containsExactly("no", "yes", "no");
    assertThat(picky.shown())
        .hasSize(3 * 3 + 1)
        .allMatch(shown -> shown.cells().without(fold.training().cells()).size() == 0);
    assertThat(result.model().network().cells()).isEqualTo(fold.training().cells());
    assertThat(
            PlantedStudies.texts(PlantedStudies.evaluate(fold, result.model()).metrics(), "tuned"))
        .containsExactly("nafs.hops=3", "");
  }

  @Test
  void aGridHasEveryCombination() {
    assertThat(Grid.of(List.of("a.b=1, 2", "a.c=x,y")).points())
        .containsExactly(
            List.of("a.b=1", "a.c=x"),
            List.of("a.b=1", "a.c=y"),
            List.of("a.b=2", "a.c=x"),
            List.of("a.b=2", "a.c=y"));
  }
}
