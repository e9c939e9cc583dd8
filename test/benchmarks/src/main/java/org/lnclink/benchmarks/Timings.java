package org.lnclink.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.lnclink.benchmarks.Cases.Case;
import org.lnclink.data.Table;
import org.lnclink.io.table.TableFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs each case in a process of its own under GNU time, and writes timings.tsv as it goes. */
@Command(name = "timings", description = "Times LncLink and its Python peers, with peak memory.")
final class Timings implements Callable<Integer> {
  private static final List<String> FIGURES = List.of("auc", "aupr_all", "recall_at_10");

  @Parameters(
      paramLabel = "REGEX",
      description = "Runs the cases whose names hold a match. Default: all.")
  private List<Pattern> chosen = List.of(Pattern.compile(""));

  @Option(names = "--list", description = "Prints the cases with their commands, and runs none.")
  private boolean list;

  @Option(names = "--repeats", description = "How often to run each case. Default: 1.")
  private int repeats = 1;

  private final List<String> lines = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Case> cases =
        new Cases(name -> chosen.stream().anyMatch(regex -> regex.matcher(name).find())).all();
    if (list) {
      cases.forEach(one -> System.out.println(one.name() + "\t" + String.join(" ", one.command())));
      return 0;
    }
    record("case", "part", "wall_s", "cpu_s", "peak_mb", "result");
    boolean passed = true;
    for (int repeat = 0; repeat < repeats; repeat++) {
      for (Case one : cases) {
        passed &= run(one);
      }
    }
    return passed ? 0 : 1;
  }

  private boolean run(Case one) throws IOException, InterruptedException {
    Path folder = Cases.folder(one.name());
    if (Files.exists(folder)) {
      PathUtils.deleteDirectory(folder);
    }
    Path usage = Files.createDirectories(folder).resolve("usage");
    Path log = folder.resolve("log");
    List<String> command =
        new ArrayList<>(List.of("time", "-f", "%e %U %S %M", "-o", usage.toString()));
    command.addAll(one.command());
    ProcessBuilder process = new ProcessBuilder(command).redirectErrorStream(true);
    int status = process.redirectOutput(log.toFile()).start().waitFor();

    double[] used =
        Stream.of(lastLine(usage).split(" ")).mapToDouble(Double::parseDouble).toArray();
    String result = status == 0 ? result(folder) : "exit " + status + ": " + lastLine(log);
    record(
        one.name(),
        "whole",
        seconds(used[0]),
        seconds(used[1] + used[2]),
        "" + Math.round(used[3] / 1024),
        result);
    if (Files.exists(folder.resolve("times.tsv"))) {
      Table parts = TableFiles.read(folder.resolve("times.tsv"));
      for (int row = 0; row < parts.size(); row++) {
        record(one.name(), parts.text(row, 0), seconds(parts.number(row, 1) / 1000), "", "", "");
      }
    }
    return status == one.status();
  }

  /** The accuracy of an evaluation, or the mean of a similarity, to show that both sides agree. */
  private static String result(Path folder) throws IOException {
    if (Files.exists(folder.resolve("metrics.tsv"))) {
      Table metrics = TableFiles.read(folder.resolve("metrics.tsv"));
      for (int row = 0; row < metrics.size(); row++) {
        if (metrics.text(row, metrics.require("fold")).equals("mean")) {
          int mean = row;
          return FIGURES.stream()
              .map(
                  name ->
                      String.format(
                          Locale.ROOT,
                          "%s %.4f",
                          name,
                          metrics.number(mean, metrics.require(name))))
              .collect(Collectors.joining(", "));
        }
      }
    } else if (Files.exists(folder.resolve("similarity.tsv"))) {
      double mean =
          Files.readAllLines(folder.resolve("similarity.tsv")).stream()
              .skip(1)
              .flatMap(line -> Stream.of(line.split("\t")).skip(1))
              .collect(Collectors.averagingDouble(Double::parseDouble));
      return String.format(Locale.ROOT, "mean similarity %.7f", mean);
    }
    return "";
  }

  private static String lastLine(Path file) throws IOException {
    return Files.readAllLines(file).stream()
        .reduce("", (earlier, later) -> later)
        .replace('\t', ' ');
  }

  private static String seconds(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  private void record(String... cells) throws IOException {
    lines.add(String.join("\t", cells));
    System.out.println(lines.get(lines.size() - 1));
    Files.write(Files.createDirectories(Benchmarks.RESULTS).resolve("timings.tsv"), lines);
  }
}
