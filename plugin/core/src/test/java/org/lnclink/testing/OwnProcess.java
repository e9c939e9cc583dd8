package org.lnclink.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.lnclink.math.linalg.Natives;

/** Runs code in a new process, since a native library loads or fails only once in each. */
public final class OwnProcess {
  private OwnProcess() {}

  /**
   * What a class's main method prints.
   *
   * @param first a folder whose files hide the libraries' own
   * @param natives where the native libraries are unpacked
   */
  public static String java(Class<?> main, Path first, Path natives)
      throws IOException, InterruptedException {
    return run(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-D" + Natives.FOLDER_PROPERTY + "=" + natives,
            "-Djava.io.tmpdir=" + Files.createDirectories(first),
            "-cp",
            first + File.pathSeparator + System.getProperty("java.class.path"),
            main.getName()));
  }

  /** What a command prints. It must succeed. */
  public static String run(List<String> command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    return printed;
  }
}
