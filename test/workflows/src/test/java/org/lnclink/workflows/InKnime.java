package org.lnclink.workflows;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Marks tests that need KNIME, and skips them where {@code KNIME_HOME} is not set. A parameter of
 * type {@link Installation} is a copy of that KNIME, into which p2 has installed the built zip.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfEnvironmentVariable(
    named = "KNIME_HOME",
    matches = ".+",
    disabledReason = "KNIME_HOME does not name a KNIME installation")
@ExtendWith(InKnime.Resolver.class)
public @interface InKnime {
  /** Installs once for all tests. */
  final class Resolver implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      return parameter.getParameter().getType() == Installation.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return context
          .getRoot()
          .getStore(ExtensionContext.Namespace.GLOBAL)
          .getOrComputeIfAbsent(Installation.class, key -> install());
    }

    private static Installation install() {
      try {
        Path work = Project.WORK;
        Installation knime = Installation.copy(Project.knimeHome(), work.resolve("installation"));
        knime.director(Project.SITE, "-installIU", Project.FEATURE);
        Path sources = Project.ROOT.resolve("test/workflows/src/scenarios");
        knime.add(ScenarioBundle.build(sources, knime, work.resolve("scenarios")));
        // For the benchmarks, which start KNIME themselves.
        Files.write(work.resolve("command.txt"), knime.command());
        return knime;
      } catch (Exception e) {
        throw new ParameterResolutionException("LncLink could not be installed", e);
      }
    }
  }
}
