package org.lnclink.workflows;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a program to its end. */
final class Processes {
  private Processes() {}

  static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** Returns what the program printed, which is also kept in a log file in {@code folder}. */
  static String run(List<String> command, Path folder, Duration limit)
      throws IOException, InterruptedException {
    Path log = Files.createTempFile(Files.createDirectories(folder), "process", ".log");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      boolean ended = process.waitFor(limit.toSeconds(), TimeUnit.SECONDS);
      String printed = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
      if (!ended || process.exitValue() != 0) {
        String how = ended ? "Exit " + process.exitValue() : "No end after " + limit;
        String tail = printed.substring(Math.max(0, printed.length() - 8000));
        throw new AssertionError(how + ". The end of " + log + ":\n" + tail);
      }
      return printed;
    } finally {
      process.destroyForcibly();
    }
  }
}
