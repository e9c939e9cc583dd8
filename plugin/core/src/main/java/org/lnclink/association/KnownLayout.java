package org.lnclink.association;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Headers;

/**
 * A database's layout. Its further columns are known not to say which rows are links.
 *
 * @param headers those of the RNA and of the disease, and then others that it must have
 * @param row what a row looks like, where the file has no header; the headers are then those of its
 *     first columns
 */
record KnownLayout(String title, String headers, String row) {
  private static final String MIR = "\\w+-(mir|let)\\S*";

  private static final List<KnownLayout> KNOWN =
      List.of(
          new KnownLayout("LncTarD", "Regulator,DiseaseName,RegulatorType", ""),
          new KnownLayout("MNDR", "ncRNA Symbol,Disease,MNDR ID", ""),
          new KnownLayout("RNADisease", "RNA Symbol,Disease Name,RDID", ""),
          new KnownLayout("LncRNADisease", "ncRNA Symbol,Disease Name,Dysfunction Pattern", ""),
          new KnownLayout("Lnc2Cancer", "name,cancer type,regulated", ""),
          new KnownLayout("Lnc2Cancer", "LncRNA name,Cancer name,Regulated", ""),
          new KnownLayout("EVLncRNAs", "LncRNA name,Disease,Disease category", ""),
          new KnownLayout("EVLncRNAs", "Name,Disease,Disease category", ""),
          new KnownLayout("HMDD", "mir,disease,category", ""),
          new KnownLayout("HMDD", "miRNA,disease,code", ""),
          new KnownLayout("circAtlas", "circRNA name,Disease Name,circAtlas ID", ""),
          new KnownLayout("CircR2Disease", "circRNA Name,Disease Name,Experimental Techniques", ""),
          new KnownLayout("miR2Disease", "miRNA,Disease,tarbase", ""),
          new KnownLayout(
              "miR2Disease",
              "miRNA,disease,expression,method,year",
              MIR + "~.+~(\\w+-regulated|normal)~.*~\\d{4}~.*"),
          new KnownLayout(
              "HMDD 2", "number,miRNA,disease,PMID", "\\d+~" + MIR + "~[^~]+~\\d{7,8}~.*"),
          new KnownLayout(
              "HMDD 2",
              "number,miRNA,target,disease,PMID",
              "\\d+~" + MIR + "~[^~]+~[^~]+~\\d{7,8}~.*"),
          new KnownLayout("HMDD 2", "miRNA,disease,PMID", MIR + "~[^~]+~\\d{7,8}~.*"),
          new KnownLayout(
              "LncRNADisease 1",
              "lncRNA,disease",
              "([^~]+~){2}(Expression|Regulation|Mutation|Locus|Epigenetics|Interaction|N/A)(~[^~]*){8,}"),
          new KnownLayout(
              "LncRNADisease 1",
              "number,lncRNA,disease",
              "\\d+~([^~]+~){2}(Expression|Regulation|Mutation|Locus|Epigenetics|Interaction|N/A)(~[^~]*){8,}"));

  static Optional<KnownLayout> withHeader(List<String> cells) {
    List<String> keys = cells.stream().map(Headers::key).toList();
    return KNOWN.stream()
        .filter(
            export ->
                export.row.isEmpty()
                    && export.columns().stream().map(Headers::key).allMatch(keys::contains))
        .findFirst();
  }

  static Optional<KnownLayout> withoutHeader(CellGrid grid) {
    List<String> rows =
        IntStream.range(0, grid.head()).mapToObj(r -> String.join("\t", grid.row(r))).toList();
    return KNOWN.stream()
        .filter(
            export ->
                CellGrid.share(
                        rows,
                        Pattern.compile(export.row.replace('~', '\t'), Pattern.CASE_INSENSITIVE)
                            .asMatchPredicate())
                    > 0.6)
        .findFirst();
  }

  List<String> columns() {
    return List.of(headers.split(","));
  }
}
