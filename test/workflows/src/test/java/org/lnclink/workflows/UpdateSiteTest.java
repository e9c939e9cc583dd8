package org.lnclink.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the built zips hold. These tests need no KNIME. */
class UpdateSiteTest {
  @Test
  void listsTheFeatureInACategoryWithoutAnyPathOfTheBuild() throws IOException {
    assertThat(index(Project.SITE, "content"))
        .contains("<unit id='org.lnclink.category' version='" + Project.BUNDLE_VERSION + "'")
        .contains("name='org.eclipse.equinox.p2.type.category' value='true'")
        .contains("<unit id='" + Project.FEATURE + "'")
        .doesNotContain("file:", Project.ROOT.toString());
  }

  @Test
  void thePluginHasTheBuildsVersionWhileProvenanceHasTheReleases() throws IOException {
    Path plugin = Archives.bundle("org.lnclink.nodes");
    assertThat(headers(plugin).getValue("Bundle-Version"))
        .isEqualTo(Project.BUNDLE_VERSION)
        .matches(Project.VERSION + "\\.v[0-9]{14}");
    Path core = Archives.extract(plugin, "lib/lnclink-core-" + Project.VERSION + ".jar");
    assertThat(Archives.extract(core, "org/lnclink/provenance/version.txt"))
        .hasContent(Project.VERSION);
  }

  @Test
  void thePluginExportsNothingAndHoldsNoNativeLibrary() throws IOException {
    Path plugin = Archives.bundle("org.lnclink.nodes");
    assertThat(headers(plugin).getValue("Export-Package")).isNull();
    Map<String, Long> files = Archives.files(plugin);
    Archives.jars(plugin).values().forEach(files::putAll);
    assertThat(files.keySet())
        .contains("plugin.xml")
        .noneMatch(name -> name.matches(Project.NATIVE));
  }

  @ParameterizedTest
  @CsvSource({
    "linux, x86_64, linux-x86_64",
    "win32, x86_64, windows-x86_64",
    "macosx, x86_64, macosx-x86_64",
    "macosx, aarch64, macosx-arm64"
  })
  void eachPlatformHasAFragmentAndASiteWithoutTheOthers(String os, String arch, String platform)
      throws IOException {
    String id = "org.lnclink.natives." + os + "." + arch;
    Attributes headers = headers(Archives.bundle(id));
    assertThat(headers.getValue("Eclipse-PlatformFilter")).contains("os=" + os, "arch=" + arch);
    assertThat(headers.getValue("Export-Package")).isNull();
    assertThat(Archives.files(Archives.bundle(id)).keySet())
        .anyMatch(path -> path.contains(platform + "/libnd4jcpu."));

    Map<String, Long> wanted = Archives.files(Project.SITE);
    wanted
        .keySet()
        .removeIf(path -> !path.contains("/") || path.contains("natives") && !path.contains(id));
    assertThat(Archives.files(Project.site(platform)))
        .containsAllEntriesOf(wanted)
        .hasSize(wanted.size() + 2);
    for (String name : new String[] {"content", "artifacts"}) {
      String index = index(Project.site(platform), name);
      assertThat(Project.FRAGMENTS)
          .filteredOn(fragment -> index.contains(" id=\"" + fragment + "\""))
          .containsExactly(id);
    }
  }

  /** So what is read from the fragment holds for the command line too. */
  @Test
  void theCommandLineHasTheSameNativeLibraries() throws IOException {
    Map<String, Long> ofCommandLine = new TreeMap<>();
    Archives.jars(Project.COMMAND_LINE).values().forEach(ofCommandLine::putAll);
    int compared = 0;
    for (String fragment : Project.FRAGMENTS) {
      Map<String, Long> libraries = Archives.files(Archives.bundle(fragment));
      if (libraries.keySet().stream().anyMatch(path -> path.contains(Project.PLATFORM))) {
        libraries.keySet().removeIf(path -> !path.matches(Project.NATIVE));
        assertThat(ofCommandLine).containsAllEntriesOf(libraries);
        compared++;
      }
    }
    assertThat(compared).isEqualTo(Files.exists(Project.site(Project.PLATFORM)) ? 1 : 0);
  }

  private static String index(Path site, String name) throws IOException {
    return Files.readString(Archives.extract(Archives.extract(site, name + ".jar"), name + ".xml"));
  }

  private static Attributes headers(Path bundle) throws IOException {
    try (JarFile jar = new JarFile(bundle.toFile())) {
      return jar.getManifest().getMainAttributes();
    }
  }
}
