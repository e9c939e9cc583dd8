package org.lnclink.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lnclink.runtime.Progress.NONE;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.io.table.TableFiles;
import org.lnclink.model.Knowledge;
import org.lnclink.model.SharedStages;
import org.lnclink.model.StageRunner;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.ExampleData;
import org.lnclink.pipeline.ExampleSettings;
import org.lnclink.pipeline.Models;
import org.lnclink.pipeline.Study;

class BenchmarksTest {
  private static final Configuration QUICK =
      Configuration.of(
          "sdne.epochs=3",
          "transformer.epochs=3",
          "gcn.epochs=3",
          "gcn.width=8",
          "gcn.filters=8",
          "stack.xgboost=false",
          "stack.lightgbm=false",
          "stack.oblivious=false",
          "stack.forestTrees=3");

  @Test
  void variantsShareStagesAndScoreAsTheCommandLineDoes() {
    ExampleData.Tables tables = ExampleData.generate(new ExampleSettings(30, 16, 110, 1));
    Study study =
        new Study(
            new Study.Tables(
                List.of(tables.associations()),
                List.of(tables.ontologyLines()),
                null,
                tables.fastaLines(),
                null,
                null),
            QUICK,
            NONE);
    Network network = study.network();
    Knowledge knowledge = study.knowledge(List.of(Models.named("magcnse")), NONE);
    List<String> ran = new ArrayList<>();
    StageRunner counting =
        new StageRunner() {
          @Override
          public <T> T run(String stage, Supplier<T> work, Object... inputs) {
            ran.add(stage);
            return work.get();
          }
        };
    TrainingData shared = new TrainingData(network, network, knowledge, new SharedStages(counting));

    for (String change : List.of("nafs.hops=2", "nagtlda.local=gcn", "magcnse.lncrnaGip=false")) {
      for (Trainer model : List.of(Models.named("nagtlda"), Models.named("magcnse"))) {
        Configuration settings = QUICK.with(change);
        assertThat(model.train(shared, settings, NONE).scoreDisease(1, NONE))
            .as("%s with %s", model, change)
            .isEqualTo(
                model
                    .train(TrainingData.of(network, knowledge), settings, NONE)
                    .scoreDisease(1, NONE));
      }
    }
    assertThat(ran).containsOnlyOnce("semantic", "functional", "sdne");
    assertThat(ran).filteredOn("nafs"::equals).hasSize(2);
  }

  @Test
  void everyListedVariantChangesSettingsThatExist() {
    Table listed = TableFiles.read(Path.of("variants.tsv"));
    for (String group : Papers.GROUPS) {
      assertThat(Papers.variants(listed, group))
          .doesNotHaveDuplicates()
          .allSatisfy(variant -> Configuration.of().with(variant.changes()));
    }
  }

  @Test
  void thePeersPassTheLinter() throws Exception {
    Path linter = Path.of("/usr/bin/pyflakes3");
    assumeTrue(Files.exists(linter), "Debian's pyflakes3 is not installed");
    Process process =
        new ProcessBuilder(linter.toString(), "peers").redirectErrorStream(true).start();
    assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .isEmpty();
    assertThat(process.waitFor()).isZero();
  }
}
