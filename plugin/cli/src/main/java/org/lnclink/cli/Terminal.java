package org.lnclink.cli;

import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Warning;
import org.lnclink.runtime.Progress;
import picocli.CommandLine.Model.CommandSpec;

/** Results on standard output; progress, notes and warnings on standard error. */
final class Terminal implements Progress {
  private static final long PAUSE = TimeUnit.SECONDS.toNanos(3);

  private final Destinations destinations;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Set<String> warned = new HashSet<>();
  private long lastShown = System.nanoTime();

  Terminal(CommandSpec command) {
    destinations = new Destinations(command);
    out = command.commandLine().getOut();
    err = command.commandLine().getErr();
  }

  /** Keeps a user's text from breaking a line or steering the terminal. */
  static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}+", " ");
  }

  Destinations destinations() {
    return destinations;
  }

  void print(String result) {
    result.lines().forEach(line -> out.print(line.replaceAll("[\\p{Cc}&&[^\t]]", " ") + "\n"));
    out.flush();
  }

  void note(String message) {
    err.println(oneLine(message));
  }

  void unused(List<String> settings) {
    if (!settings.isEmpty()) {
      note("Not used, since this run has no such stage: " + String.join(", ", settings) + ".");
    }
  }

  /** Shows each warning behind a value once, the most serious first. */
  void warn(Provenance provenance) {
    for (Warning warning : provenance.warnings()) {
      if (warned.add(warning.text())) {
        note("Warning: " + warning.text());
      }
    }
  }

  @Override
  public synchronized void show(double fraction, String message) {
    if (System.nanoTime() - lastShown > PAUSE) {
      lastShown = System.nanoTime();
      note(String.format(Locale.ROOT, "%3.0f%% %s", 100 * fraction, message));
    }
  }

  @Override
  public boolean cancelled() {
    return false;
  }
}
