package org.lnclink.model.stack;

import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.lnclink.math.linalg.BundledLibraries;
import org.lnclink.runtime.InputException;

/** Starts a boosting library, and says what to do where it cannot start. */
final class NativeBoosters {
  private NativeBoosters() {}

  static void start(BaseLearner learner, Runnable load) {
    BundledLibraries.loadOpenMp();
    try {
      load.run();
    } catch (LinkageError | RuntimeException e) {
      throw failure(learner, e);
    }
  }

  static InputException failure(BaseLearner learner, Throwable thrown) {
    String fix =
        SystemUtils.IS_OS_MAC
            ? "run \"brew install libomp\""
            : SystemUtils.IS_OS_WINDOWS
                ? "install the Microsoft Visual C++ Redistributable"
                : "install libgomp";
    return new InputException(
        learner.title()
            + " could not be loaded. It needs an OpenMP runtime: "
            + fix
            + " and restart, or turn it off (stack."
            + learner.key()
            + "=false). Cause: "
            + ExceptionUtils.getRootCauseMessage(thrown).replaceAll("\\s+", " "),
        thrown);
  }
}
