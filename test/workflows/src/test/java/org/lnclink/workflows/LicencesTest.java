package org.lnclink.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whatever is shipped comes with its licence and its notice. */
class LicencesTest {
  private static final String IN_ZIP = "lnclink-" + Project.VERSION + "/";

  /** The cells of each library's row: an empty one, name, files, licence and copyright. */
  private static List<String[]> rows() throws IOException {
    return Files.readAllLines(Project.ROOT.resolve("docs/licences.md")).stream()
        .filter(line -> line.startsWith("| ") && !line.startsWith("| Library "))
        .map(line -> line.split(" *\\| *", -1))
        .toList();
  }

  private static Map<String, Long> folder(Path archive, String prefix) throws IOException {
    Map<String, Long> files = new TreeMap<>();
    Archives.files(archive)
        .forEach(
            (path, checksum) -> {
              if (path.startsWith(prefix + "licences/")) {
                files.put(path.substring((prefix + "licences/").length()), checksum);
              }
            });
    return files;
  }

  @Test
  void theFeatureEachBundleAndTheCommandLineCarryTheSameFolder() throws IOException {
    Map<String, Long> ofFeature = folder(Archives.feature(), "");
    assertThat(ofFeature).containsKeys("LICENSE", "README.md");
    assertThat(folder(Project.COMMAND_LINE, IN_ZIP)).isEqualTo(ofFeature);
    assertThat(folder(Archives.bundle("org.lnclink.nodes"), "")).isEqualTo(ofFeature);
    for (String fragment : Project.FRAGMENTS) {
      assertThat(folder(Archives.bundle(fragment), "")).as(fragment).isEqualTo(ofFeature);
    }
  }

  @Test
  void eachLicenceHasItsTextAndThoseThatAskForItTheirCopyright() throws IOException {
    Path feature = Archives.feature();
    for (String[] row : rows()) {
      for (String id : row[3].split(", | or | and | with ")) {
        assertThat(Archives.extract(feature, "licences/texts/" + id + ".txt"))
            .content()
            .hasSizeGreaterThan(800);
      }
      if (row[3].matches(".*(BSD|MIT|ZPL).*")) {
        assertThat(row[4]).as(row[1]).contains("©");
      }
      if (row[3].matches(".*(GPL|MPL|EPL).*")) {
        assertThat(row[4]).as(row[1]).contains("Source: https://");
      }
    }
  }

  @Test
  void everyShippedJarHasARowAndItsOwnLicenceFilesAreInTheFolder() throws IOException {
    Map<String, Map<String, Long>> jars = Archives.jars(Project.COMMAND_LINE);
    jars.putAll(Archives.jars(Archives.bundle("org.lnclink.nodes")));
    jars.keySet().removeIf(jar -> jar.startsWith("lnclink-"));
    assertThat(jars.keySet().stream().map(jar -> jar.replaceAll("-[0-9].*", "")))
        .hasSizeGreaterThan(40)
        .filteredOn(artifact -> !named(artifact))
        .as("jars without a row in docs/licences.md")
        .isEmpty();

    Map<String, Long> carried = new TreeMap<>();
    jars.forEach(
        (jar, files) ->
            files.forEach(
                (path, checksum) -> {
                  if (path.matches("(.*/)?(LICENSE|NOTICE|COPYING)[^/]*")) {
                    String name = path.substring(path.lastIndexOf('/'));
                    carried.put("jars/" + jar.replace(".jar", "") + name, checksum);
                  }
                }));
    assertThat(carried).isNotEmpty();
    assertThat(folder(Archives.feature(), "")).containsAllEntriesOf(carried);
  }

  @Test
  void everyNativeLibraryHasARow() throws IOException {
    List<String> names = new ArrayList<>();
    for (String fragment : Project.FRAGMENTS) {
      names.addAll(Archives.files(Archives.bundle(fragment)).keySet());
    }
    assertThat(names)
        .filteredOn(path -> path.matches(Project.NATIVE))
        .isNotEmpty()
        .map(path -> path.replaceAll(".*/(lib_?)?|[-.][^/]*$", ""))
        .filteredOn(library -> !named(library))
        .as("libraries that docs/licences.md does not name")
        .isEmpty();
  }

  private static boolean named(String name) {
    try (Stream<String> lines = Files.lines(Project.ROOT.resolve("docs/licences.md"))) {
      return lines.anyMatch(line -> line.contains("`" + name + "`"));
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}
