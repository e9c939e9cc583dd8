package org.knime.core.webui.node.port;

import java.util.List;

public final class PortViewManager {
  private PortViewManager() {}

  public static void registerPortViews(
      Class<?> type,
      List<PortViewDescriptor> views,
      List<Integer> configured,
      List<Integer> executed) {
    throw new UnsupportedOperationException();
  }

  public record PortViewDescriptor(String label, Object viewFactory) {}
}
