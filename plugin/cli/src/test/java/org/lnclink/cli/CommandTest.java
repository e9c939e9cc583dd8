package org.lnclink.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.io.TempDir;

/** Runs commands on the files of a folder. */
abstract class CommandTest {
  @TempDir Path folder;

  /** What the last command wrote to either stream. */
  String said = "";

  /** Runs a line whose words are split at spaces. A word that starts with ~ is a file here. */
  int run(String line) {
    StringWriter text = new StringWriter();
    String[] words =
        Arrays.stream(line.split(" "))
            .map(word -> word.startsWith("~") ? folder.resolve(word.substring(1)).toString() : word)
            .toArray(String[]::new);
    int status = Main.run(new PrintWriter(text), new PrintWriter(text), words);
    said = text.toString();
    return status;
  }
}
