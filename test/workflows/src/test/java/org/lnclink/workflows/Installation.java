package org.lnclink.workflows;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** A private copy of a KNIME installation, which tests may change and start without a window. */
public final class Installation {
  private static final String BUNDLES =
      "configuration/org.eclipse.equinox.simpleconfigurator/bundles.info";
  private static final String SCENARIOS = "org.lnclink.scenarios.application";
  private static final Duration LIMIT = Duration.ofMinutes(Long.getLong("knime.minutes", 20));

  private final Path original;
  private final Path folder;
  private final Path home;
  private final List<String> javaOptions;

  private Installation(Path original, Path folder, Path home, List<String> javaOptions) {
    this.original = original;
    this.folder = folder;
    this.home = home;
    this.javaOptions = javaOptions;
  }

  /** Copies the installation that has {@code plugins/} directly under {@code original}. */
  public static Installation copy(Path original, Path folder) throws IOException {
    if (!Files.isRegularFile(original.resolve(BUNDLES))) {
      throw new IOException(
          "KNIME_HOME is "
              + original
              + ", which has no "
              + BUNDLES
              + ". Name the folder that holds KNIME's plugins folder"
              + " (on macOS, Contents/Eclipse inside the application).");
    }
    Path source = original.toRealPath();
    delete(folder);
    // On macOS p2 takes any folder that does not end like this for a different installation.
    boolean application = source.endsWith("Contents/Eclipse");
    Path home =
        folder.toAbsolutePath().resolve(application ? "KNIME.app/Contents/Eclipse" : "knime");
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : (Iterable<Path>) files::iterator) {
        copy(file, source.relativize(file), home);
      }
    }
    Path preferences = home.resolve("configuration/.settings/org.knime.workbench.core.prefs");
    Files.createDirectories(preferences.getParent());
    Files.writeString(
        preferences, "eclipse.preferences.version=1\nknime.sendAnonymousStatistics=false\n");
    return new Installation(source, folder.toAbsolutePath(), home, List.of());
  }

  private static void copy(Path file, Path relative, Path home) throws IOException {
    Path target = home.resolve(relative);
    if (relative.startsWith("configuration/org.eclipse.osgi") || relative.startsWith("bundling")) {
      return; // A cache of absolute paths, and Python environments.
    }
    if (Files.isDirectory(file)) {
      Files.createDirectories(target);
    } else {
      Files.copy(file, target);
    }
  }

  /** Deletes a folder and all that it holds, if it exists. */
  public static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  /** The same installation, started with these options after those of knime.ini. */
  public Installation withJavaOptions(String... options) {
    return new Installation(original, folder, home, List.of(options));
  }

  /** What KNIME takes for the user's home folder, so that it leaves nothing in the real one. */
  public Path userHome() {
    return folder.resolve("user");
  }

  /** Runs KNIME's own p2 director on this installation, with the zip as its only update site. */
  public String director(Path site, String... arguments) throws IOException, InterruptedException {
    List<String> all = new ArrayList<>(List.of("-repository", "jar:" + site.toUri() + "!/"));
    all.addAll(List.of(arguments));
    return start("org.eclipse.equinox.p2.director", folder.resolve("director"), all);
  }

  /** The symbolic names of the bundles that KNIME loads. */
  List<String> bundles() throws IOException {
    return Files.readAllLines(home.resolve(BUNDLES)).stream()
        .map(line -> line.split(",")[0])
        .toList();
  }

  /** Adds a bundle, given as a jar or a folder, without p2. */
  public void add(Path bundle) throws IOException {
    Attributes manifest = manifest(bundle).getMainAttributes();
    String line =
        String.join(
            ",",
            manifest.getValue("Bundle-SymbolicName").split(";")[0],
            manifest.getValue("Bundle-Version"),
            bundle.toUri().toString().replace(",", "%2C"),
            "4",
            "false");
    Files.writeString(home.resolve(BUNDLES), line + "\n", StandardOpenOption.APPEND);
  }

  private static Manifest manifest(Path bundle) throws IOException {
    if (Files.isDirectory(bundle)) {
      try (var in = Files.newInputStream(bundle.resolve(JarFile.MANIFEST_NAME))) {
        return new Manifest(in);
      }
    }
    try (JarFile jar = new JarFile(bundle.toFile())) {
      return jar.getManifest();
    }
  }

  /** The jars of KNIME's own bundles and their libraries, as a class path. */
  String classPath() throws IOException {
    try (Stream<Path> files = Files.walk(original.resolve("plugins"), 3)) {
      return String.join(
          File.pathSeparator,
          files
              .map(Path::toString)
              .filter(file -> file.endsWith(".jar") && !file.contains("org.lnclink"))
              // A bundle's own jar comes before the copies that other bundles carry.
              .sorted(
                  Comparator.comparing((String file) -> Path.of(file).getNameCount())
                      .thenComparing(Comparator.naturalOrder()))
              .toList());
    }
  }

  /**
   * Runs a scenario in a new KNIME process and returns what it printed. The scenario's files, its
   * log and KNIME's workspace go to {@code folder}.
   *
   * @throws AssertionError if the scenario fails
   */
  public String run(String scenario, Path folder, Object... arguments)
      throws IOException, InterruptedException {
    List<String> all = new ArrayList<>(List.of(scenario, folder.toAbsolutePath().toString()));
    Stream.of(arguments).map(String::valueOf).forEach(all::add);
    return start(SCENARIOS, folder.toAbsolutePath(), all);
  }

  /** What starts a scenario, up to its name, its folder and its own arguments. */
  List<String> command() throws IOException {
    return command(SCENARIOS, folder.resolve("command"));
  }

  private String start(String application, Path work, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command = command(application, work);
    command.addAll(arguments);
    return Processes.run(command, work, LIMIT);
  }

  private List<String> command(String application, Path work) throws IOException {
    Path temporary = Files.createDirectories(work.resolve("tmp"));
    List<String> command = new ArrayList<>(java());
    command.addAll(javaOptions);
    command.addAll(
        List.of(
            "-Djava.awt.headless=true",
            "-Dknime.globaltimer.disable=true",
            "-Duser.home=" + Files.createDirectories(userHome()),
            "-Djava.io.tmpdir=" + temporary,
            "-jar",
            launcher().toString(),
            "-nosplash",
            "-consoleLog",
            "-data",
            work.resolve("workspace").toString(),
            "-application",
            application));
    return command;
  }

  /** The Java that knime.ini names, or else ours, with the options that knime.ini gives it. */
  private List<String> java() throws IOException {
    Path ini = original.resolve("knime.ini");
    List<String> lines = Files.exists(ini) ? Files.readAllLines(ini) : List.of();
    List<String> command = new ArrayList<>();
    int vm = lines.indexOf("-vm");
    command.add(vm < 0 ? Processes.java() : executable(original.resolve(lines.get(vm + 1))));
    command.add("-Xmx2g");
    int options = lines.indexOf("-vmargs");
    if (options >= 0) {
      lines.subList(options + 1, lines.size()).stream()
          .filter(line -> line.startsWith("-"))
          .forEach(command::add);
    }
    return command;
  }

  /** knime.ini may name the executable, its folder, or a library beside or below it. */
  private static String executable(Path vm) throws IOException {
    for (Path folder = vm.normalize(); folder != null; folder = folder.getParent()) {
      for (String name : List.of("java", "java.exe", "bin/java", "bin/java.exe")) {
        if (Files.isRegularFile(folder.resolve(name))) {
          return folder.resolve(name).toString();
        }
      }
    }
    throw new IOException("knime.ini names " + vm + ", but there is no Java there.");
  }

  private Path launcher() throws IOException {
    try (var jars =
        Files.newDirectoryStream(home.resolve("plugins"), "org.eclipse.equinox.launcher_*.jar")) {
      return jars.iterator().next();
    }
  }
}
