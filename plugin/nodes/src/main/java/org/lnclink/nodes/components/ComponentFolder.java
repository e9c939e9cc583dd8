package org.lnclink.nodes.components;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.lang3.StringUtils;
import org.knime.core.util.IEarlyStartup;
import org.knime.core.workbench.KNIMEWorkspacePath;
import org.lnclink.provenance.Version;

/**
 * Puts the components into the workspace, because KNIME's node repository lists none, and its space
 * explorer is where components are dragged from.
 */
public final class ComponentFolder implements IEarlyStartup {
  /** Each version has its own, so that an update changes no component that a workflow links to. */
  static final String NAME = "LncLink " + Version.CURRENT + " components";

  @Override
  public void run() {
    try {
      offer(
          KNIMEWorkspacePath.getWorkspaceDirPath().toPath(),
          KNIMEWorkspacePath.getKNIMEHomeDirPath().toPath());
    } catch (IOException e) {
      throw new UncheckedIOException("The folder \"" + NAME + "\" could not be made.", e);
    }
  }

  /**
   * Does so once: what the user changes, moves or deletes stays so.
   *
   * @param notes KNIME's own folder inside the workspace
   */
  static void offer(Path workspace, Path notes) throws IOException {
    Path offered = notes.resolve(NAME + ".offered");
    Path folder = workspace.resolve(NAME);
    if (Files.exists(offered)) {
      return;
    } else if (!Files.exists(folder)) {
      Path unpacked = notes.resolve(NAME);
      try (ZipInputStream zip =
          new ZipInputStream(ComponentFolder.class.getResourceAsStream("/components.knar"))) {
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
          if (!entry.isDirectory()) {
            Path file = unpacked.resolve(StringUtils.substringAfter(entry.getName(), "/"));
            Files.createDirectories(file.getParent());
            Files.write(file, zip.readAllBytes());
          }
        }
      }
      Files.move(unpacked, folder);
    }
    Files.createFile(offered);
  }
}
