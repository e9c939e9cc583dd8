package org.lnclink.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lnclink.evaluation.Job;
import org.lnclink.runtime.InputException;
import org.lnclink.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "combine", description = "Joins the folders of evaluate --fold into one result.")
final class CombineCommand extends TerminalCommand {
  @Parameters(paramLabel = "DIR", arity = "1..*", description = "The folders that the jobs wrote.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "The folder for the result.")
  private Path out = Path.of("");

  @Override
  void run(Terminal terminal) {
    EvaluationFiles files = EvaluationFiles.in(name -> terminal.destinations().in(out, name));
    Map<String, Job> jobs = new LinkedHashMap<>();
    for (Path folder : folders) {
      Path file = folder.resolve(EvaluationFiles.JOB);
      if (!Files.isRegularFile(file)) {
        throw InputException.of(
            "%s: it holds no %s, so it is not a folder that evaluate wrote.",
            folder, EvaluationFiles.JOB);
      }
      try (InputStream in = Files.newInputStream(file)) {
        if (jobs.put(folder.toString(), read(in, file)) != null) {
          throw InputException.of("%s is given twice.", folder);
        }
      } catch (IOException e) {
        throw new InputException(file + ": it cannot be read.", e);
      }
    }
    files.write(Job.combine(jobs), terminal);
  }

  private static Job read(InputStream in, Path file) throws IOException {
    try {
      return Store.read(in, Job.class);
    } catch (InputException e) {
      throw new InputException(
          file + ": it is damaged, or from a newer LncLink. Run that job again.", e);
    }
  }
}
