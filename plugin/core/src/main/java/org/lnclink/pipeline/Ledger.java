package org.lnclink.pipeline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.provenance.Retrieval;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Words;

/**
 * A file that travels with a workflow and holds what each address gave it, so that other bytes are
 * noticed.
 */
final class Ledger {
  private Ledger() {}

  /**
   * Enters the addresses that are new, and returns a warning for each that now gave other bytes.
   *
   * @param accept enters those too, so that they are not reported again
   */
  static synchronized List<String> compare(Path file, List<Retrieval> got, boolean accept) {
    List<String> warnings = new ArrayList<>();
    try {
      Map<String, Retrieval> entered = new TreeMap<>();
      if (Files.exists(file)) {
        Files.readAllLines(file)
            .forEach(
                line ->
                    Retrieval.parse(line).ifPresent(first -> entered.put(first.address(), first)));
      }
      Map<String, Retrieval> before = Map.copyOf(entered);
      for (Retrieval now : got) {
        Retrieval first = entered.computeIfAbsent(now.address(), address -> now);
        if (!first.sha256().equals(now.sha256())) {
          warnings.add(
              Words.format(
                  "%s gave other bytes on %s (SHA-256 %.12s) than this workflow got on %s (%.12s), so results may differ.%s",
                  now.address(),
                  now.date(),
                  now.sha256(),
                  first.date(),
                  first.sha256(),
                  accept ? "" : " \"Download again\" accepts the current ones."));
          entered.put(now.address(), accept ? now : first);
        }
      }
      if (!entered.equals(before)) {
        new OutputFiles()
            .text(
                file,
                entered.values().stream()
                    .map(one -> one.line() + "\n")
                    .collect(Collectors.joining()))
            .write();
      }
    } catch (IOException | InputException e) {
      warnings.add(
          "The workflow cannot keep a record of its downloads in "
              + file
              + ", so a change in them will not be noticed.");
    }
    return warnings;
  }
}
