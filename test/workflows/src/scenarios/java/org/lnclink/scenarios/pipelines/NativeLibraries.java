package org.lnclink.scenarios.pipelines;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/** Runs the models, and asks Linux where each native library was loaded from. */
public final class NativeLibraries implements Scenario {
  private static final List<String> LIBRARIES =
      List.of("libopenblas", "libnd4jcpu", "libgomp", "lib_lightgbm");

  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    Options options = new Options(arguments);
    try (Workflow workflow = Workflow.create(folder.resolve("workflow"))) {
      Chain chain = new Chain(workflow, options);
      for (String model : options.models()) {
        chain.learner(model, chain.network());
        workflow.execute();
      }
    }
    Path home = Path.of(System.getProperty("user.home")).toRealPath();
    List<String> loaded =
        Files.readAllLines(Path.of("/proc/self/maps")).stream()
            .filter(line -> line.contains("/"))
            .map(line -> line.substring(line.indexOf('/')))
            .distinct()
            .toList();
    for (String library : LIBRARIES) {
      assertThat(loaded)
          .filteredOn(path -> path.contains("/" + library))
          .as(library)
          .isNotEmpty()
          .allMatch(path -> path.startsWith(home.resolve(".lnclink") + "/"));
    }
    // XGBoost's loader takes no folder. It writes a temporary file under a name of its own.
    String temporary = Path.of(System.getProperty("java.io.tmpdir")).toRealPath() + "/libxgboost4j";
    assertThat(loaded).anyMatch(path -> path.startsWith(temporary));
    assertThat(home.resolve(".javacpp")).doesNotExist();
    assertThat(System.getProperties().stringPropertyNames())
        .as("settings that other extensions' libraries would read")
        .noneMatch(name -> name.startsWith("org.bytedeco.") || name.startsWith("org.nd4j."));
  }
}
