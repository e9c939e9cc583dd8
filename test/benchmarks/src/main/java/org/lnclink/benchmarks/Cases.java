package org.lnclink.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What is timed. A case is named WORK/SET/MODEL/SIDE, such as one-fold/d2/ranker/python. */
final class Cases {
  /**
   * @param status the exit status that is expected
   */
  record Case(String name, List<String> command, int status) {}

  private static final List<String> MODELS = List.of("ranker", "nagtlda", "magcnse");
  private static final List<String> SETS = List.of("tiny", "d1", "d2", "lncrnadisease", "medium");

  /** KNIME's default. */
  private static final String HEAP = "-Xmx2g";

  /** How to start a KNIME that has LncLink installed. The workflow tests write it. */
  private static final Path KNIME = Path.of("test/workflows/target/knime/command.txt");

  private static final int REFUSED = 2;

  private final Predicate<String> chosen;
  private final List<Case> cases = new ArrayList<>();

  Cases(Predicate<String> chosen) {
    this.chosen = chosen;
  }

  static Path folder(String name) {
    return Benchmarks.RESULTS.resolve("runs/" + name);
  }

  /** The chosen cases that can run here. The sides of a comparison follow each other. */
  List<Case> all() throws IOException {
    // The tiny set goes first: it unpacks the native libraries and fills KNIME's caches.
    for (String set : SETS) {
      for (String model : MODELS) {
        predict(set, model);
      }
    }
    List<String> firstFold = List.of("--fold", "1");
    evaluate("five-folds", "d1", "nagtlda", List.of());
    evaluate("five-folds", "d2", "ranker", List.of());
    evaluate("one-fold", "d2", "ranker", firstFold);
    evaluate("one-fold", "d2", "magcnse", firstFold, "--set", "stack.preset=paper");
    sequences();
    for (String set : List.of("500-diseases", "5000-diseases")) {
      String name = "one-disease/" + set + "/ranker/cli";
      if (chosen.test(name)) {
        add(
            name,
            lnclink(
                HEAP,
                "predict",
                DataSet.named(set).options(),
                "--disease",
                "made-up amber fever",
                "--out",
                folder(name)));
      }
    }
    for (String model : List.of("degree", "random-walk", "ranker", "nagtlda", "magcnse")) {
      String name = "predict/large/" + model + "/cli";
      if (chosen.test(name)) {
        List<String> options = DataSet.named("large").options();
        List<String> command =
            lnclink("-Xmx6g", "predict", options, "--model", model, "--out", folder(name));
        cases.add(new Case(name, command, model.matches("nagtlda|magcnse") ? REFUSED : 0));
      }
    }
    return cases;
  }

  private void predict(String name, String model) throws IOException {
    String work = "predict/" + name + "/" + model;
    if (isChosen(work, name)) {
      List<String> options = words(DataSet.named(name).options(), "--model", model);
      add(work + "/cli", lnclink(HEAP, "predict", options, "--out", folder(work + "/cli")));
      add(
          work + "/stages",
          words(
              java(),
              HEAP,
              "-XX:+UseParallelGC",
              "-Djava.awt.headless=true",
              "-cp",
              System.getProperty("java.class.path"),
              Benchmarks.class.getName(),
              "stages",
              name,
              model,
              folder(work + "/stages")));
      inKnime(work, "pipelines.Predict", options);
    }
  }

  private void evaluate(
      String folds, String name, String model, List<String> fold, String... settings)
      throws IOException {
    String work = folds + "/" + name + "/" + model;
    if (isChosen(work, name)) {
      DataSet set = DataSet.named(name);
      List<String> options =
          words(set.options(), "--folds", set.folds(), "--model", model, List.of(settings));
      add(work + "/cli", lnclink(HEAP, "evaluate", options, fold, "--out", folder(work + "/cli")));
      python(work, model, DataSet.SHARED.resolve("benchmarks/" + name), fold);
      if (fold.isEmpty()) {
        inKnime(work, "pipelines.Evaluate", options);
      }
    }
  }

  private void sequences() {
    String work = "similarity/refseq/sequence";
    if (Files.exists(DataSet.SEQUENCES)) {
      Path out = folder(work + "/cli").resolve("similarity.tsv");
      add(
          work + "/cli",
          lnclink(HEAP, "similarity", "sequence", "--sequences", DataSet.SEQUENCES, "--out", out));
      python(work, "sequences", DataSet.SEQUENCES);
    }
  }

  private boolean isChosen(String work, String set) {
    return Stream.of("/cli", "/stages", "/knime", "/python")
            .anyMatch(side -> chosen.test(work + side))
        && DataSet.named(set).isPresent();
  }

  private void python(String work, String script, Object... arguments) {
    String name = work + "/python";
    if (chosen.test(name) && isSet("PEERS_PYTHON", name)) {
      Path file = Path.of("test/benchmarks/peers", script + ".py");
      add(
          name,
          words(System.getenv("PEERS_PYTHON"), file, words(arguments), "--out", folder(name)));
    }
  }

  private void inKnime(String work, String scenario, List<String> options) throws IOException {
    String name = work + "/knime";
    if (chosen.test(name) && isSet("KNIME_HOME", name)) {
      add(name, words(Files.readAllLines(KNIME), scenario, folder(name), options));
    }
  }

  private static boolean isSet(String variable, String name) {
    if (System.getenv(variable) == null) {
      System.err.println("Skipped " + name + ": " + variable + " is not set.");
    }
    return System.getenv(variable) != null;
  }

  private void add(String name, List<String> command) {
    if (chosen.test(name)) {
      cases.add(new Case(name, command, 0));
    }
  }

  private static List<String> lnclink(String heap, Object... arguments) {
    return words("env", "JAVA_OPTS=" + heap, "./lnclink", words(arguments));
  }

  private static Path java() {
    return Path.of(System.getProperty("java.home"), "bin", "java");
  }

  /** A command line from words, paths and lists of them. */
  private static List<String> words(Object... parts) {
    return Stream.of(parts)
        .flatMap(part -> part instanceof List<?> list ? list.stream() : Stream.of(part))
        .map(String::valueOf)
        .toList();
  }
}
