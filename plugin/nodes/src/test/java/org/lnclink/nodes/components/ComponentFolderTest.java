package org.lnclink.nodes.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComponentFolderTest {
  @TempDir Path workspace;
  private Path notes;
  private Path folder;

  @BeforeEach
  void makeAWorkspace() throws IOException {
    notes = Files.createDirectories(workspace.resolve(".metadata/knime"));
    folder = workspace.resolve(ComponentFolder.NAME);
  }

  @Test
  void theComponentsComeOnceAndStayDeleted() throws IOException {
    ComponentFolder.offer(workspace, notes);
    for (String name :
        List.of("NAGTLDA", "MAGCNSE", "MAGCNSE with Sequences", "Export to Candidates")) {
      assertThat(folder.resolve(name).resolve("template.knime")).isNotEmptyFile();
    }

    PathUtils.deleteDirectory(folder);
    ComponentFolder.offer(workspace, notes);
    assertThat(folder).doesNotExist();
  }

  @Test
  void aFolderOfThatNameIsLeftAlone() throws IOException {
    Files.createDirectory(folder);
    ComponentFolder.offer(workspace, notes);
    assertThat(folder).isEmptyDirectory();
  }
}
