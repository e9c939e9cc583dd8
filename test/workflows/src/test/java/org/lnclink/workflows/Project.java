package org.lnclink.workflows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where the build keeps what the tests need. The pom sets the properties. */
public final class Project {
  public static final Path ROOT = Path.of(System.getProperty("lnclink.root"));
  public static final String VERSION = System.getProperty("lnclink.version");
  static final Path WORK = ROOT.resolve("test/workflows/target/knime");
  static final Path SITE =
      ROOT.resolve("update-site/target/lnclink-update-site-" + VERSION + ".zip");
  static final String BUNDLE_VERSION = System.getProperty("lnclink.bundleVersion");
  static final String PLATFORM = System.getProperty("lnclink.platform");
  static final Path COMMAND_LINE =
      ROOT.resolve("plugin/cli/target/lnclink-" + VERSION + "-" + PLATFORM + ".zip");
  static final List<String> FRAGMENTS =
      Stream.of("linux.x86_64", "win32.x86_64", "macosx.x86_64", "macosx.aarch64")
          .map(platform -> "org.lnclink.natives." + platform)
          .toList();
  static final String NATIVE = ".*\\.(so[.0-9]*|dll|dylib|jnilib)";
  static final String FEATURE = "org.lnclink.feature.feature.group";

  private Project() {}

  static Path site(String platform) {
    return SITE.resolveSibling("lnclink-update-site-" + VERSION + "-" + platform + ".zip");
  }

  static Path knimeHome() {
    return Path.of(System.getenv("KNIME_HOME"));
  }

  /** An empty folder for one test, which stays after the build so that its logs can be read. */
  public static Path folder(String name) throws IOException {
    Path folder = WORK.resolve(name);
    Installation.delete(folder);
    return Files.createDirectories(folder);
  }
}
