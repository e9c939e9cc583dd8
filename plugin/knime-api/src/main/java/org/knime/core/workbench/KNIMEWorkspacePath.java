package org.knime.core.workbench;

import java.io.File;

public final class KNIMEWorkspacePath {
  private KNIMEWorkspacePath() {}

  public static File getWorkspaceDirPath() {
    throw new UnsupportedOperationException();
  }

  public static File getKNIMEHomeDirPath() {
    throw new UnsupportedOperationException();
  }
}
