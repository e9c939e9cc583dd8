package org.lnclink.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the built zip holds. These tests need no KNIME. */
class UpdateSiteTest {
  private static final String NATIVE = ".*\\.(so[.0-9]*|dll|dylib)";
  private static ZipFile site;

  @BeforeAll
  static void open() throws IOException {
    site = new ZipFile(Project.SITE.toFile());
  }

  @AfterAll
  static void close() throws IOException {
    site.close();
  }

  @Test
  void listsTheFeatureInACategoryWithoutAnyPathOfTheBuild() throws IOException {
    try (ZipInputStream content = new ZipInputStream(read("content.jar"))) {
      content.getNextEntry();
      assertThat(new String(content.readAllBytes(), StandardCharsets.UTF_8))
          .contains("<unit id='org.lnclink.category' version='" + Project.VERSION + "'")
          .contains("name='org.eclipse.equinox.p2.type.category' value='true'")
          .contains("<unit id='" + Project.FEATURE + "'")
          .doesNotContain("file:", Project.ROOT.toString());
    }
  }

  @Test
  void theFeatureCarriesTheLicences() throws IOException {
    assertThat(names(read("features/org.lnclink.feature_" + Project.VERSION + ".jar")))
        .contains("LICENSE", "licences.md");
  }

  @Test
  void theLicencesPageNamesEveryBundledJar() throws IOException {
    String page = Files.readString(Project.ROOT.resolve("docs/licences.md"));
    List<String> artifacts =
        names(plugin("org.lnclink.nodes")).stream()
            .filter(name -> name.endsWith(".jar") && !name.contains("lnclink"))
            .map(name -> name.replaceAll("^lib/|-[0-9].*", ""))
            .toList();
    assertThat(artifacts).isNotEmpty();
    assertThat(artifacts).filteredOn(artifact -> !page.contains("`" + artifact + "`")).isEmpty();
  }

  @Test
  void thePluginExportsNothingAndHoldsNoNativeLibrary() throws IOException {
    try (JarInputStream plugin = new JarInputStream(plugin("org.lnclink.nodes"))) {
      assertThat(plugin.getManifest().getMainAttributes().getValue("Export-Package")).isNull();
    }
    assertThat(names(plugin("org.lnclink.nodes")))
        .contains("plugin.xml")
        .noneMatch(name -> name.matches(NATIVE));
  }

  @ParameterizedTest
  @CsvSource({
    "linux, x86_64, linux-x86_64/libnd4jcpu.so, linux-x86_64/libgomp.so.1",
    "win32, x86_64, windows-x86_64/libnd4jcpu.dll, windows-x86_64/vcomp140.dll",
    "macosx, x86_64, macosx-x86_64/libnd4jcpu.dylib, macos/x86_64/libxgboost4j.dylib",
    "macosx, aarch64, macosx-arm64/libnd4jcpu.dylib, osx/aarch64/lib_lightgbm.dylib"
  })
  void eachPlatformHasAFragmentWithOnlyItsLibraries(String os, String arch, String one, String two)
      throws IOException {
    String id = "org.lnclink.natives." + os + "." + arch;
    try (JarInputStream fragment = new JarInputStream(plugin(id))) {
      var headers = fragment.getManifest().getMainAttributes();
      assertThat(headers.getValue("Eclipse-PlatformFilter")).contains("os=" + os, "arch=" + arch);
      assertThat(headers.getValue("Export-Package")).isNull();
    }
    String extension = one.substring(one.lastIndexOf('.'));
    assertThat(names(plugin(id)))
        .anyMatch(name -> name.endsWith(one))
        .anyMatch(name -> name.endsWith(two))
        .allMatch(name -> name.contains(extension) || name.endsWith("MANIFEST.MF"));
  }

  private static InputStream plugin(String id) throws IOException {
    return read("plugins/" + id + "_" + Project.VERSION + ".jar");
  }

  private static InputStream read(String name) throws IOException {
    ZipEntry entry = site.getEntry(name);
    assertThat(entry).as(name).isNotNull();
    return site.getInputStream(entry);
  }

  /** The files in a jar, and in the jars within it. */
  private static List<String> names(InputStream jar) throws IOException {
    Path copy = Files.createTempFile("lnclink", ".jar");
    try (jar) {
      Files.copy(jar, copy, StandardCopyOption.REPLACE_EXISTING);
      List<String> names = new ArrayList<>();
      try (ZipFile zip = new ZipFile(copy.toFile())) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          names.add(entry.getName());
          if (entry.getName().endsWith(".jar")) {
            names.addAll(names(zip.getInputStream(entry)));
          }
        }
      }
      return names;
    } finally {
      Files.delete(copy);
    }
  }
}
