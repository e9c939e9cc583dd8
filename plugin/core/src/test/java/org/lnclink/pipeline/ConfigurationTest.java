package org.lnclink.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.lnclink.embedding.SdneSettings;
import org.lnclink.settings.Settings;
import org.lnclink.split.SplitSettings;

class ConfigurationTest {
  @Test
  void everyStageHasValidDefaultsAndAKeyOfItsOwn() {
    for (Class<? extends Record> stage : Configuration.STAGES) {
      assertThat(Configuration.stage(Settings.stage(stage).key())).isEqualTo(stage);
      assertThat(Configuration.of().get(stage)).isInstanceOf(stage);
      assertThat(Settings.entries(stage)).noneMatch(entry -> entry.setting().help().isBlank());
    }
  }

  @Test
  void oneSeedReachesEveryStageAndALaterAssignmentWins() {
    Configuration configuration = Configuration.of().withSeed(7).with("split.seed=9");
    assertThat(configuration.get(SdneSettings.class).seed()).isEqualTo(7);
    assertThat(configuration.get(SplitSettings.class).seed()).isEqualTo(9);
    assertThat(configuration.get(ExampleSettings.class).seed()).isEqualTo(1);
  }

  @Test
  void mistakesAreRefusedBeforeAnyStageRuns() {
    assertThatThrownBy(() -> Configuration.of("hops=3"))
        .hasMessageContaining("STAGE.SETTING=VALUE");
    assertThatThrownBy(() -> Configuration.of("naf.hops=3"))
        .hasMessageContaining("no stage \"naf\"");
    assertThatThrownBy(() -> Configuration.of("nafs.hops=-1")).hasMessageContaining("nafs.hops");
  }
}
