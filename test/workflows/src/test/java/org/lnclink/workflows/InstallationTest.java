package org.lnclink.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** KNIME's own p2 director, with the built zip as its only source. */
@InKnime
class InstallationTest {
  @Test
  void installsTheNodesAndOnePlatformsLibraries(Installation knime) throws IOException {
    assertThat(knime.bundles())
        .contains("org.lnclink.nodes")
        .filteredOn(name -> name.startsWith("org.lnclink.natives."))
        .hasSize(1);
  }

  @Test
  void installsFromOnePlatformsSiteUninstallsAndLeavesTheOriginalAsItWas() throws Exception {
    List<String> original = files(Project.knimeHome());
    Path folder = Project.folder("uninstall");
    Installation knime = Installation.copy(Project.knimeHome(), folder);
    List<String> before = knime.bundles();

    knime.director(Project.site(Project.PLATFORM), "-installIU", Project.FEATURE);
    assertThat(knime.bundles()).containsAll(before).hasSize(before.size() + 2);
    knime.director(Project.SITE, "-uninstallIU", Project.FEATURE);

    assertThat(knime.bundles()).isEqualTo(before);
    assertThat(files(Project.knimeHome())).isEqualTo(original);
    Installation.delete(folder);
  }

  private static List<String> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder.toRealPath())) {
      return files.map(file -> file + " " + file.toFile().lastModified()).sorted().toList();
    }
  }
}
