package org.lnclink.scenarios;

import java.nio.file.Path;
import java.util.List;

/**
 * Something to do inside KNIME. It sees LncLink as any other extension would: through the nodes'
 * factory names, settings and ports. It fails by throwing.
 */
public interface Scenario {
  /** Runs with {@code folder} for whatever it writes. */
  void run(Path folder, List<String> arguments) throws Exception;
}
