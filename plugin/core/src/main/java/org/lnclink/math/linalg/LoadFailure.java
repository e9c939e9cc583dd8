package org.lnclink.math.linalg;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Reads from the system's own error what a native library lacks. */
public final class LoadFailure {
  private record Need(String symptom, String text) {}

  private static final String ROOM = "400 MB and permission to write in the folder FOLDER";

  /** In a text, $1 is what the symptom's group matched, and FOLDER where the library lies. */
  private static final List<Need> NEEDS =
      List.of(
          new Need("GLIBC_([0-9.]+)' not found", "glibc $1 or later"),
          new Need("((?:GLIBCXX|CXXABI)_[0-9.]+)' not found", "a newer libstdc++, with $1"),
          new Need("libomp\\.dylib", "an OpenMP runtime, which \"brew install libomp\" gives"),
          new Need("built for macOS ([0-9.]+)", "macOS $1 or later"),
          // JavaCPP passes over a file that it cannot unpack, which is then missed.
          new Need(
              "lib(openblas|gfortran|quadmath|nd4j)\\S*: cannot open|not loaded: '?@rpath", ROOM),
          new Need("([^\\s/]+): cannot open shared object file", "the system's $1"),
          new Need("Library not loaded: '?([^\\s']+)", "$1"),
          new Need("Error loading shared library", "a Linux with glibc, not with musl"),
          new Need("find dependent libraries", "Windows 10 or later, and " + ROOM),
          new Need(
              "failed to map segment|Operation not permitted",
              "permission to run programs from the folder FOLDER"),
          new Need(
              "(IO|FileNotFound|FileSystem|AccessDenied)Exception|in class, module, and library",
              ROOM));

  private LoadFailure() {}

  /**
   * A sentence on what the library needs, where the error shows that.
   *
   * @param folder where the library is unpacked
   * @param property the system property that chooses another folder
   */
  public static Optional<String> need(Throwable thrown, Path folder, String property) {
    String errors = StringUtils.join(ExceptionUtils.getThrowableList(thrown), '\n');
    String place = folder + "; -D" + property + "=FOLDER in knime.ini or JAVA_OPTS chooses another";
    for (Need need : NEEDS) {
      Matcher symptom = Pattern.compile(need.symptom).matcher(errors);
      if (symptom.find()) {
        String text = need.text.replace("$1", String.valueOf(symptom.group(symptom.groupCount())));
        return Optional.of("It needs " + text.replace("FOLDER", place) + ".");
      }
    }
    return Optional.empty();
  }

  /** The system's own words, on one line. */
  public static String cause(Throwable thrown) {
    return "Cause: " + StringUtils.normalizeSpace(ExceptionUtils.getRootCauseMessage(thrown));
  }
}
