package org.lnclink.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** A wrong declaration in plugin/knime-api would compile, and fail only inside KNIME. */
class DeclarationsTest {
  private static final Path CLASSES = Path.of("target/classes").toAbsolutePath();

  @Test
  @EnabledIfEnvironmentVariable(named = "KNIME_HOME", matches = ".+")
  void compilingAgainstKnimeGivesTheSameClassFiles(@TempDir Path compiled) throws IOException {
    List<String> path = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      if (!entry.contains("knime-api") && !Path.of(entry).equals(CLASSES)) {
        path.add(entry);
      }
    }
    path.addAll(files(Path.of(System.getenv("KNIME_HOME"), "plugins"), ".jar"));
    List<String> arguments =
        new ArrayList<>(List.of("-g", "--release", "17", "-encoding", "UTF-8", "-proc:none"));
    arguments.addAll(List.of("-d", compiled.toString()));
    arguments.addAll(List.of("-classpath", String.join(File.pathSeparator, path)));
    arguments.addAll(files(Path.of("src/main/java"), ".java"));
    arguments.addAll(files(Path.of("target/generated-sources/dialogs"), ".java"));
    arguments.removeIf(argument -> argument.endsWith("package-info.java"));
    arguments.add("-implicit:none");

    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));

    assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
    List<Path> classes =
        files(compiled, ".class").stream().map(file -> compiled.relativize(Path.of(file))).toList();
    List<Path> different = new ArrayList<>();
    for (Path name : classes) {
      if (Files.mismatch(compiled.resolve(name), CLASSES.resolve(name)) >= 0) {
        different.add(name);
      }
    }
    assertThat(classes).isNotEmpty();
    assertThat(different).isEmpty();
  }

  private static List<String> files(Path folder, String ending) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.map(Path::toString).filter(name -> name.endsWith(ending)).sorted().toList();
    }
  }
}
