package org.knime.core.webui.page;

public class Page {
  public static RequireFromFileOrString create() {
    throw new UnsupportedOperationException();
  }

  public interface RequireFromFileOrString {
    RequireBundle fromFile();
  }

  public interface RequireBundle {
    RequireBasePath bundleClass(Class<?> type);
  }

  public interface RequireBasePath {
    RequireRelativeFilePath basePath(String path);
  }

  public interface RequireRelativeFilePath {
    FromFilePage relativeFilePath(String path);
  }
}
