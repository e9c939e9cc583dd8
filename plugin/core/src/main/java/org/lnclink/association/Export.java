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
record Export(String title, String headers, String row) {
  private static final String MIR = "\\w+-(mir|let)\\S*";

  private static final List<Export> KNOWN =
      List.of(
          new Export("LncTarD", "Regulator,DiseaseName,RegulatorType", ""),
          new Export("MNDR", "ncRNA Symbol,Disease,MNDR ID", ""),
          new Export("RNADisease", "RNA Symbol,Disease Name,RDID", ""),
          new Export("LncRNADisease", "ncRNA Symbol,Disease Name,Dysfunction Pattern", ""),
          new Export("Lnc2Cancer", "name,cancer type,regulated", ""),
          new Export("Lnc2Cancer", "LncRNA name,Cancer name,Regulated", ""),
          new Export("EVLncRNAs", "LncRNA name,Disease,Disease category", ""),
          new Export("EVLncRNAs", "Name,Disease,Disease category", ""),
          new Export("HMDD", "mir,disease,category", ""),
          new Export("HMDD", "miRNA,disease,code", ""),
          new Export("circAtlas", "circRNA name,Disease Name,circAtlas ID", ""),
          new Export("CircR2Disease", "circRNA Name,Disease Name,Experimental Techniques", ""),
          new Export("miR2Disease", "miRNA,Disease,tarbase", ""),
          new Export(
              "miR2Disease",
              "miRNA,disease,expression,method,year",
              MIR + "~.+~(\\w+-regulated|normal)~.*~\\d{4}~.*"),
          new Export("HMDD 2", "number,miRNA,disease,PMID", "\\d+~" + MIR + "~[^~]+~\\d{7,8}~.*"),
          new Export(
              "HMDD 2",
              "number,miRNA,target,disease,PMID",
              "\\d+~" + MIR + "~[^~]+~[^~]+~\\d{7,8}~.*"),
          new Export("HMDD 2", "miRNA,disease,PMID", MIR + "~[^~]+~\\d{7,8}~.*"),
          new Export(
              "LncRNADisease 1",
              "lncRNA,disease",
              "([^~]+~){2}(Expression|Regulation|Mutation|Locus|Epigenetics|Interaction|N/A)(~[^~]*){8,}"),
          new Export(
              "LncRNADisease 1",
              "number,lncRNA,disease",
              "\\d+~([^~]+~){2}(Expression|Regulation|Mutation|Locus|Epigenetics|Interaction|N/A)(~[^~]*){8,}"));

  static Optional<Export> withHeader(List<String> cells) {
    List<String> keys = cells.stream().map(Headers::key).toList();
    return KNOWN.stream()
        .filter(
            export ->
                export.row.isEmpty()
                    && export.columns().stream().map(Headers::key).allMatch(keys::contains))
        .findFirst();
  }

  static Optional<Export> withoutHeader(CellGrid grid) {
    List<String> rows =
        IntStream.range(0, Math.min(grid.height(), CellGrid.TITLE_ROWS))
            .mapToObj(r -> String.join("\t", grid.row(r)))
            .toList();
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
