package org.lnclink.report.page;

import com.samskivert.mustache.Mustache;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;

/**
 * Fills the Mustache templates that lie beside this class. They escape whatever they are given, and
 * a name that a template lacks is an error.
 */
final class Templates {
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler().emptyStringIsFalse(true).strictSections(true).withLoader(Templates::open);

  private Templates() {}

  /** One self-contained page. */
  static String render(String template, Map<String, ?> values) {
    return COMPILER.loadTemplate(template).execute(values);
  }

  private static Reader open(String name) {
    return new InputStreamReader(
        Objects.requireNonNull(Templates.class.getResourceAsStream(name), name),
        StandardCharsets.UTF_8);
  }
}
