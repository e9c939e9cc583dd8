package org.lnclink.math.linalg;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.bytedeco.javacpp.Loader;

/** Loads further native libraries from the class path, through the folder of {@link Natives}. */
public final class BundledLibraries {
  private BundledLibraries() {}

  /**
   * Loads the OpenMP runtime that ships with the linear algebra, so that the system needs none:
   * ND4J's on Linux, and on Windows JavaCPP's, which starts with OpenBLAS. There is none for macOS.
   */
  public static void loadOpenMp() {
    Natives.withBlas(
        () -> {
          String gomp =
              "/org/nd4j/linalg/cpu/nativecpu/bindings/" + Loader.getPlatform() + "/libgomp.so.1";
          if (BundledLibraries.class.getResource(gomp) != null) {
            unpackAndLoad(gomp);
          }
        });
  }

  /** Loads the library at an absolute resource path, or throws UnsatisfiedLinkError. */
  public static void load(String resource) {
    Natives.withBlas(() -> unpackAndLoad(resource));
  }

  private static void unpackAndLoad(String resource) {
    try {
      File file = Loader.cacheResource(BundledLibraries.class, resource);
      if (file == null) {
        throw new UnsatisfiedLinkError("there is no " + resource + " for this platform");
      }
      System.load(file.getAbsolutePath());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
