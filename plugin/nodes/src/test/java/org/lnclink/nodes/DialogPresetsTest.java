package org.lnclink.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lnclink.model.stack.StackSettings;
import org.lnclink.nodes.stage.DialogPresets;
import org.lnclink.settings.Settings;

class DialogPresetsTest {
  private static StackSettings paper(String filledFrom) {
    Map<String, String> fields =
        new HashMap<>(Settings.texts(Settings.of(StackSettings.class, "xgboostTrees=7")));
    fields.put("preset", "paper");
    return DialogPresets.settings(StackSettings.class, fields, filledFrom);
  }

  @Test
  void fieldsThatThePresetHasNotFilledTakeItsValuesUnlessTheUserChangedThem() {
    assertThat(paper("custom").forestTrees()).isEqualTo(2000);
    assertThat(paper("custom").xgboostTrees()).isEqualTo(7);
  }

  @Test
  void aFieldSetBackToItsUsualDefaultStaysThere() {
    assertThat(paper("paper").forestTrees()).isEqualTo(60);
  }
}
