package org.lnclink.natives;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A platform that KNIME runs on, as Eclipse and each library spell it. */
enum Platform {
  LINUX("linux", "x86_64", "linux-x86_64", "linux/x86_64", "linux/x86_64"),
  WINDOWS("win32", "x86_64", "windows-x86_64", "windows/x86_64", "windows/x86_64"),
  MAC_INTEL("macosx", "x86_64", "macosx-x86_64", "macos/x86_64", "osx/x86_64"),
  MAC_APPLE_SILICON("macosx", "aarch64", "macosx-arm64", "macos/aarch64", "osx/aarch64");

  /** Shared libraries; no headers, checksums or linker files. */
  private static final Pattern LIBRARY = Pattern.compile("[^/]+\\.(so[.0-9]*|dll|dylib)");

  /**
   * What nothing links to: parts of Microsoft's runtime, the Universal CRT that Windows 10 has
   * itself, second names of GCC's runtime, and its Intel build in the jar for Apple Silicon.
   */
  private static final Pattern UNUSED =
      Pattern.compile(
          ".*/(libomp140.*|concrt140.dll|msvcp140_1.dll|ucrtbase.dll|api-ms-win-.*"
              + "|libgfortran.dylib|libgcc_s.1.dylib)"
              + "|.*/macosx-arm64/lib(gfortran|gcc_s|quadmath).*");

  final String os;
  final String arch;
  final String classifier;

  /** Where each library looks for its files on the class path. */
  final List<String> folders;

  Platform(String os, String arch, String classifier, String xgboost, String lightgbm) {
    this.os = os;
    this.arch = arch;
    this.classifier = classifier;
    List<String> all =
        new ArrayList<>(
            List.of(
                "org/bytedeco/javacpp/" + classifier + "/",
                "org/bytedeco/openblas/" + classifier + "/",
                "org/nd4j/linalg/cpu/nativecpu/bindings/" + classifier + "/",
                "lib/" + xgboost + "/",
                "lightgbm4j/" + lightgbm + "/"));
    if (os.equals("win32")) {
      all.add("com/sun/jna/win32-x86-64/");
    }
    this.folders = List.copyOf(all);
  }

  String bundle() {
    return "org.lnclink.natives." + os + "." + arch;
  }

  boolean loads(String entry) {
    int name = entry.lastIndexOf('/') + 1;
    return folders.contains(entry.substring(0, name))
        && !UNUSED.matcher(entry).matches()
        && LIBRARY.matcher(entry.substring(name)).matches();
  }
}
