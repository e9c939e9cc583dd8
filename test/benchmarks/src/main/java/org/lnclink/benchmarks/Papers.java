package org.lnclink.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lnclink.benchmarks.Experiment.Variant;
import org.lnclink.data.Table;
import org.lnclink.io.table.TableFiles;
import org.lnclink.pipeline.Models;
import org.lnclink.runtime.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "papers", description = "Runs the papers' experiments, which variants.tsv lists.")
final class Papers implements Runnable {
  static final List<String> GROUPS = List.of("main", "nagtlda", "magcnse", "table-7");

  @Parameters(
      paramLabel = "GROUP",
      description = "main, nagtlda, magcnse or table-7. Default: all.")
  private List<String> groups = GROUPS;

  @Mixin private final Experiment experiment = new Experiment();

  @Override
  public void run() {
    Table listed = TableFiles.read(Path.of("test/benchmarks/variants.tsv"));
    groups.forEach(group -> experiment.run(group, variants(listed, group)));
  }

  static List<Variant> variants(Table listed, String group) {
    List<Variant> variants = new ArrayList<>();
    for (int row = 0; row < listed.size(); row++) {
      if (listed.text(row, 0).equals(group)) {
        List<String> changes =
            Stream.of(listed.text(row, 3).split(" ")).filter(change -> !change.isEmpty()).toList();
        variants.add(new Variant(listed.text(row, 2), Models.named(listed.text(row, 1)), changes));
      }
    }
    if (variants.isEmpty()) {
      throw InputException.of("%s has no group \"%s\".", listed.name(), group);
    }
    return variants;
  }
}
