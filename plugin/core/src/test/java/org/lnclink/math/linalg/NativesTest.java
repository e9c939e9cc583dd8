package org.lnclink.math.linalg;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Function;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.testing.OwnProcess;

class NativesTest {
  /** Uses LAPACK twice, as a user who executes a failed node again. */
  static final class Invert {
    public static void main(String[] arguments) {
      for (int k = 0; k < 2; k++) {
        try {
          System.out.println(invert());
        } catch (InputException e) {
          System.out.println(e.getMessage());
        }
      }
    }
  }

  private static float invert() {
    Matrix four = new Matrix(1, 1);
    four.data()[0] = 4;
    return four.inversePositiveDefinite().data()[0];
  }

  @Test
  void everyOpenBlasThatComputesKeepsToOneThread() throws IOException {
    Natives.withNd4j(Progress.NONE, NativesTest::invert);
    List<Path> copies =
        files(
            Natives.folder(),
            SystemUtils.IS_OS_WINDOWS ? "libopenblas.*" : "libopenblas_nolapack.*");
    assertThat(copies)
        .filteredOn(copy -> copy.toString().contains(".jar")) // KNIME unpacks to other folders.
        .isNotEmpty()
        .extracting(copy -> Function.getFunction(copy.toString(), "openblas_get_num_threads"))
        .allMatch(threads -> threads.invokeInt(new Object[0]) == 1);
  }

  @Test
  void lapackLeavesNoSettingThatOtherExtensionsWouldRead() {
    assertThat(invert()).isEqualTo(0.25f);
    assertThat(System.getProperties().stringPropertyNames())
        .noneMatch(key -> key.startsWith("org.bytedeco"));
  }

  @Test
  void aFolderThatCannotBeWrittenIsNamedEachTime(@TempDir Path folder) throws Exception {
    Path natives = folder.resolve("natives");
    Files.createDirectories(natives.resolve(Natives.VERSION).resolve(".lock"));
    assertThat(OwnProcess.java(Invert.class, folder, natives).lines())
        .filteredOn(line -> line.startsWith("OpenBLAS"))
        .hasSize(2)
        .allMatch(line -> line.contains("write in the folder " + natives))
        .allMatch(line -> line.contains("-Dlnclink.natives"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          a.so: /lib64/libm.so.6: version `GLIBC_2.27' not found (required by a.so) | glibc 2.27 or later
          a.so: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.26' not found | a newer libstdc++, with GLIBCXX_3.4.26
          /x/a.so: libstdc++.so.6: cannot open shared object file: No such file | the system's libstdc++.so.6
          dlopen(a.dylib, 0x0001): Library not loaded: @rpath/libomp.dylib | an OpenMP runtime
          Symbol not found: _f, in a.dylib (built for macOS 14.0 which is newer) | macOS 14.0 or later
          a.dll: Can't find dependent libraries | Windows 10 or later, and 400 MB and permission to write in the folder
          /x/a.so: libopenblas_nolapack.so.0: cannot open shared object file | 400 MB and permission to write in the folder unpacked
          dlopen(a.dylib, 0x0001): Library not loaded: @rpath/libopenblas.0.dylib | 400 MB and permission to write in the folder
          Could not find jniopenblas in class, module, and library paths. | 400 MB and permission to write in the folder
          a.so: failed to map segment from shared object | permission to run programs from the folder unpacked
          """)
  void aFailureSaysWhatIsNeededAndBlamesTheFolderOnlyWhereItIsAtFault(String error, String need) {
    Throwable thrown = new UnsatisfiedLinkError("no jniopenblas in java.library.path");
    thrown.initCause(new UnsatisfiedLinkError(error));
    String told = LoadFailure.need(thrown, Path.of("unpacked"), "lnclink.natives").orElseThrow();
    assertThat(told).startsWith("It needs " + need);
    assertThat(LoadFailure.cause(thrown)).endsWith(error);
    assertThat(told.contains("-Dlnclink.natives")).isEqualTo(need.contains("folder"));
  }

  private static List<Path> files(Path folder, String name) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> !Files.isSymbolicLink(file))
          .filter(file -> file.getFileName().toString().matches(name))
          .toList();
    }
  }
}
