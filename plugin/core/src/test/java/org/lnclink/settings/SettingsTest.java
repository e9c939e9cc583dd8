package org.lnclink.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lnclink.runtime.InputException;

class SettingsTest {
  enum Mode {
    FIRST_LAYER,
    ALL
  }

  @Stage(key = "demo", title = "Demo")
  record Demo(
      @Setting(title = "Hops", help = "", initial = "7", min = 1, max = 50) int hops,
      @Setting(title = "Rate", help = "", initial = "0.0003", min = 0) double rate,
      @Setting(title = "Mode", help = "", initial = "all") Mode mode,
      @Setting(title = "On", help = "", initial = "true") boolean on) {}

  @Test
  void absentKeysTakeTheirDefaultsAndTextsReadBack() {
    Demo settings = Settings.of(Demo.class, "mode=First_Layer", "on=false");
    assertThat(settings).isEqualTo(new Demo(7, 0.0003, Mode.FIRST_LAYER, false));
    assertThat(Settings.texts(settings).values())
        .containsExactly("7", "0.0003", "first-layer", "false");
    assertThat(Settings.of(Demo.class, Settings.texts(settings))).isEqualTo(settings);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hops=0|Hops (demo.hops) must be a whole number from 1 to 50, not \"0\".",
        "hops=2.5|must be a whole number",
        "rate=NaN|must be a number of at least 0",
        "rate=0,5|must be a number of at least 0",
        "mode=some|must be one of first-layer, all",
        "on=yes|must be true or false",
        "hop=3|demo has no setting \"hop\". It has: hops, rate, mode, on."
      })
  void aWrongValueNamesTheRightOnes(String assignment, String message) {
    assertThatThrownBy(() -> Settings.of(Demo.class, assignment))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
