package org.knime.core.util;

public interface IEarlyStartup {
  void run();
}
