package org.lnclink.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.io.biology.BiologyTables;
import org.lnclink.io.biology.Gtf;
import org.lnclink.io.table.TableFiles;
import picocli.CommandLine.Option;

/** The flags for tables of link-free biology. */
final class BiologyOptions {
  @Option(
      names = "--genes",
      paramLabel = "FILE",
      description = "A gene catalogue (GTF, BioMart or HGNC). Every lncRNA in it is ranked.")
  private @Nullable Path genes;

  @Option(
      names = "--profiles",
      paramLabel = "FILE",
      description = "A gene × condition table of expression or fold changes, or GCT. Repeatable.")
  private List<Path> profiles = new ArrayList<>();

  @Option(
      names = "--partners",
      paramLabel = "FILE",
      description = "Pairs of an lncRNA and a miRNA, protein or gene. Repeatable.")
  private List<Path> partners = new ArrayList<>();

  @Option(
      names = "--gene-diseases",
      paramLabel = "FILE",
      description = "Diseases of coding genes or miRNAs, such as DisGeNET or HMDD. Repeatable.")
  private List<Path> geneDiseases = new ArrayList<>();

  List<Path> files() {
    return Stream.of(Stream.ofNullable(genes).toList(), profiles, partners, geneDiseases)
        .flatMap(List::stream)
        .toList();
  }

  BiologyTables tables() {
    return new BiologyTables(
        genes == null ? null : TableFiles.read(genes, Gtf::isNeeded),
        InputOptions.readAll(profiles),
        InputOptions.readAll(partners),
        InputOptions.readAll(geneDiseases));
  }
}
