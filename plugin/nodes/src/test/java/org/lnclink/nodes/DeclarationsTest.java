package org.lnclink.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** A wrong declaration in plugin/knime-api would compile, and fail only inside KNIME. */
class DeclarationsTest {
  private static final Path BUILT = Path.of("target").toAbsolutePath();

  @Test
  @EnabledIfEnvironmentVariable(named = "KNIME_HOME", matches = ".+")
  void compilingAgainstKnimeGivesTheSameClassFiles(@TempDir Path folder) throws IOException {
    List<String> path =
        new ArrayList<>(List.of(System.getProperty("java.class.path").split(File.pathSeparator)));
    // The tests' classes hold doubles of KNIME's, which would hide the declarations.
    path.removeIf(entry -> Path.of(entry).startsWith(BUILT));
    Path declared = compile(path, folder.resolve("declared"));
    assertThat(path.removeIf(entry -> entry.contains("knime-api"))).isTrue();
    path.addAll(files(Path.of(System.getenv("KNIME_HOME"), "plugins"), ".jar"));
    Path real = compile(path, folder.resolve("real"));

    List<Path> classes =
        files(real, ".class").stream().map(file -> real.relativize(Path.of(file))).toList();
    List<Path> different = new ArrayList<>();
    for (Path name : classes) {
      if (Files.mismatch(real.resolve(name), declared.resolve(name)) >= 0) {
        different.add(name);
      }
    }
    assertThat(classes).isNotEmpty();
    assertThat(different).isEmpty();
  }

  /** With Eclipse's compiler, because javac 17 cannot read the Java 21 classes of KNIME 5.9 on. */
  private static Path compile(List<String> path, Path into) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("-17", "-g", "-nowarn", "-encoding", "UTF-8", "-proc:none"));
    arguments.addAll(List.of("-d", into.toString(), "-cp", String.join(File.pathSeparator, path)));
    arguments.addAll(files(Path.of("src/main/java"), ".java"));
    arguments.addAll(files(Path.of("target/generated-sources/dialogs"), ".java"));
    StringWriter messages = new StringWriter();
    PrintWriter out = new PrintWriter(messages);
    boolean compiled = BatchCompiler.compile(arguments.toArray(String[]::new), out, out, null);
    assertThat(compiled).as(messages::toString).isTrue();
    return into;
  }

  private static List<String> files(Path folder, String ending) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.map(Path::toString).filter(name -> name.endsWith(ending)).sorted().toList();
    }
  }
}
