package org.lnclink.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads every native library of the update site, since most cannot be run where it is built. */
class BinariesTest {
  /** What Java loads by name. Every other file must be linked by one that is shipped. */
  private static final String ENTRY = "(lib)?(jni|xgboost4j|_lightgbm_swig).*";

  /** What every such system has. The Universal CRT is part of Windows 10. */
  private static final Map<String, String> SYSTEM =
      Map.of(
          "ELF", "(ld-linux-x86-64|lib(c|m|dl|rt|pthread|z|stdc\\+\\+))\\.so\\.[0-9]",
          "PE", "(kernel32|msvcrt|psapi|ws2_32|iphlpapi|api-ms-win-crt-.*)\\.dll",
          "Mach-O", "lib(System\\.B|c\\+\\+\\.1)\\.dylib");

  private static final String OPEN_MP = "libomp.dylib";

  @ParameterizedTest
  @CsvSource({
    "Linux x86-64, linux, x86_64, ELF",
    "Windows x86-64, win32, x86_64, PE",
    "macOS on Intel, macosx, x86_64, Mach-O",
    "macOS on Apple Silicon, macosx, aarch64, Mach-O"
  })
  void fitTheirPlatformAndNeedWhatTheDocsSay(String system, String os, String arch, String format)
      throws IOException {
    List<Binary> binaries = new ArrayList<>();
    Archives.visit(
        Archives.bundle("org.lnclink.natives." + os + "." + arch),
        (path, content) -> {
          if (!path.startsWith("licences/") && !path.startsWith("META-INF/")) {
            binaries.add(
                Binary.read(path.substring(path.lastIndexOf('/') + 1), content.readAllBytes()));
          }
        });
    List<String> names = binaries.stream().map(Binary::name).toList();
    // JavaCPP unpacks OpenBLAS under this second name too.
    List<String> links =
        binaries.stream()
            .flatMap(binary -> binary.links().stream())
            .map(link -> link.replace("_nolapack", ""))
            .toList();

    assertThat(binaries)
        .hasSizeGreaterThan(8)
        .allSatisfy(
            binary -> {
              assertThat(binary.format()).as(binary.name()).isEqualTo(format);
              assertThat(binary.processor()).as(binary.name()).isEqualTo(arch);
              assertThat(binary.needs()).as(binary.name()).isNotEmpty();
            });
    assertThat(links)
        .filteredOn(link -> !names.contains(link) && !link.equals(OPEN_MP))
        .as("libraries that the system must have")
        .allMatch(link -> link.matches(SYSTEM.get(format)));
    assertThat(names)
        .filteredOn(name -> !name.matches(ENTRY) && !links.contains(name))
        .as("files that nothing loads")
        .isEmpty();

    String row =
        String.join(
            " | ",
            system,
            needs(binaries, "(?!.*(xgboost|lightgbm)).*"),
            needs(binaries, ".*xgboost.*"),
            needs(binaries, ".*lightgbm.*"));
    assertThat(
            Files.readAllLines(Project.ROOT.resolve("docs/installation.md")).stream()
                .filter(line -> line.startsWith("| ")))
        .contains("| " + row + " |");
  }

  /** The highest version of each thing that the files with such names ask for. */
  private static String needs(List<Binary> binaries, String name) {
    Map<String, String> highest = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Comparator<String> byVersion = Comparator.comparing(BinariesTest::version, Arrays::compare);
    for (Binary binary : binaries) {
      if (binary.name().matches(name)) {
        for (String need : binary.needs()) {
          highest.merge(need.split(" ")[0], need, BinaryOperator.maxBy(byVersion));
        }
        if (binary.links().contains(OPEN_MP)) {
          highest.put("OpenMP", "libomp");
        }
        if (binary.links().stream().anyMatch(link -> link.startsWith("api-ms-win-crt"))) {
          highest.put("Universal CRT", "Universal CRT");
        }
      }
    }
    return String.join(", ", highest.values());
  }

  private static int[] version(String need) {
    return Stream.of(need.split(" ")[1].split("\\.")).mapToInt(Integer::parseInt).toArray();
  }
}
