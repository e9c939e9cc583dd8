package org.lnclink.workflows;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/**
 * Builds {@code src/scenarios} into a bundle. Maven cannot, because it compiles against KNIME. The
 * compiler is Eclipse's, since javac 17 refuses to read a KNIME built for Java 21.
 */
final class ScenarioBundle {
  private ScenarioBundle() {}

  static Path build(Path sources, Installation knime, Path bundle)
      throws IOException, URISyntaxException {
    Installation.delete(bundle);
    Path resources = sources.resolve("resources");
    try (Stream<Path> files = Files.walk(resources)) {
      for (Path file : files.toList()) {
        Files.copy(file, bundle.resolve(resources.relativize(file)));
      }
    }
    Path assertj = bundle.resolve("assertj.jar");
    Files.copy(
        Path.of(Assertions.class.getProtectionDomain().getCodeSource().getLocation().toURI()),
        assertj);
    String[] arguments = {
      "-17",
      "-g",
      "-nowarn",
      "-proc:none",
      "-encoding",
      "UTF-8",
      "-cp",
      assertj + File.pathSeparator + knime.classPath(),
      "-d",
      bundle.toString(),
      sources.resolve("java").toString()
    };
    StringWriter messages = new StringWriter();
    PrintWriter out = new PrintWriter(messages);
    if (!BatchCompiler.compile(arguments, out, out, null)) {
      throw new AssertionError("The scenarios do not compile against this KNIME:\n" + messages);
    }
    return bundle;
  }
}
