package org.lnclink.model.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lnclink.data.Table;
import org.lnclink.provenance.Step;
import org.lnclink.testing.OwnProcess;

/** A computer on which XGBoost and LightGBM cannot load, made by spoiling their binaries. */
class StandInTest {
  private static final List<String> BINARIES =
      List.of(
          "lib/linux/%s/libxgboost4j.so",
          "lib/macos/%s/libxgboost4j.dylib",
          "lib/windows/%s/xgboost4j.dll",
          "lightgbm4j/linux/%s/lib_lightgbm.so",
          "lightgbm4j/osx/%s/lib_lightgbm.dylib",
          "lightgbm4j/windows/%s/lib_lightgbm.dll");

  public static void main(String[] arguments) {
    System.out.println(trainOnDefaults());
  }

  /** Each learner's inner AUC, then what the provenance says. */
  private static String trainOnDefaults() {
    StackingEnsemble.Result result = StackingEnsembleTest.trainOnGroups();
    Table scores = result.learnerScores();
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < scores.size(); row++) {
      lines.add("<" + scores.text(row, 0) + "=" + scores.number(row, 2) + ">");
    }
    Step step = result.model().provenance().last();
    return String.join("\n", lines) + step.facts() + step.warnings();
  }

  private static double auc(String printed, String learner) {
    return Double.parseDouble(StringUtils.substringBetween(printed, "<" + learner + "=", ">"));
  }

  @Test
  void ourOwnTreesLearnAsWellAndAreRecorded(@TempDir Path folder) throws Exception {
    for (String binary : BINARIES) {
      for (String processor : List.of("x86_64", "aarch64")) {
        Path file = folder.resolve(binary.formatted(processor));
        Files.createDirectories(file.getParent());
        Files.writeString(file, "no library");
      }
    }
    String without = OwnProcess.java(StandInTest.class, folder, folder.resolve("natives"));
    String with = trainOnDefaults();

    assertThat(with).doesNotContain("in place of", "could not be loaded");
    for (String library : List.of("XGBoost", "LightGBM")) {
      assertThat(without)
          .contains("in place of " + library + "=LncLink's own boosted trees")
          .contains(library + " could not be loaded");
      assertThat(auc(without, "boosted trees for " + library))
          .isGreaterThan(0.7)
          .isCloseTo(auc(with, library), within(0.04));
    }
    assertThat(auc(without, "stack")).isCloseTo(auc(with, "stack"), within(0.02));
    assertThat(auc(without, "random forest")).isEqualTo(auc(with, "random forest"));
  }
}
