package org.lnclink.io.biology;

import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Table;
import org.lnclink.data.biology.GeneCatalogue.Biotype;
import org.lnclink.data.biology.GeneDiseases;
import org.lnclink.elements.Names;
import org.lnclink.io.table.Delimited;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;

/** Reads the diseases of coding genes or miRNAs, as DisGeNET and HMDD list them. */
public final class GeneDiseaseReader {
  private static final String GENE =
      GeneColumns.SYMBOL
          + "|gene|mir|mirna|mirna name|rna symbol|ncrna symbol|protein|partner|"
          + GeneColumns.ENSEMBL
          + "|gene id";
  private static final String DISEASE_ID = "doid|do id|doid code|mesh id|disease id";
  private static final String DISEASE =
      "disease|disease name|doid name|disease label|" + DISEASE_ID;

  /** Joins a disease's name to its id. Clean cells never hold it. */
  private static final String BETWEEN = "\t";

  private GeneDiseaseReader() {}

  /** The header that is taken for each setting that names a column, by its key. */
  public static Map<String, String> recognised(Table source, GeneDiseaseSettings settings) {
    HeadedGrid table = headed(source, settings);
    return table.headers(
        Map.of(
            "geneColumn",
            table.column(settings.geneColumn(), GENE),
            "diseaseColumn",
            table.column(settings.diseaseColumn(), DISEASE)));
  }

  private static HeadedGrid headed(Table source, GeneDiseaseSettings settings) {
    return HeadedGrid.of(Delimited.cells(source), DISEASE + "|" + settings.diseaseColumn());
  }

  public static GeneDiseases read(Table source, GeneDiseaseSettings settings, Progress progress) {
    HeadedGrid table = headed(source, settings);
    int gene = table.column(settings.geneColumn(), GENE);
    int disease = table.column(settings.diseaseColumn(), DISEASE);
    int id = table.column("", DISEASE_ID);
    int type = table.column("", GeneColumns.TYPE + "|category|type");
    if (gene == Names.ABSENT) {
      throw table.lacking("coding genes or miRNAs", "gene-diseases.geneColumn");
    } else if (disease == Names.ABSENT) {
      throw table.lacking("diseases", "gene-diseases.diseaseColumn");
    }
    int[] all = table.humanRows();
    int[] rows =
        IntStream.of(all)
            .filter(r -> GeneColumns.biotype(table.text(r, type)) != Biotype.LNCRNA)
            .toArray();
    NamedPairs pairs =
        NamedPairs.of(
            table,
            rows,
            r -> table.text(r, gene),
            r -> (table.text(r, disease) + BETWEEN + table.text(r, id)).strip(),
            progress);
    Provenance made =
        Provenance.of(settings)
            .source(source.source())
            .fact("genes", pairs.firsts().size())
            .fact("diseases", pairs.seconds().size())
            .fact("pairs", pairs.cells().size())
            .fact("rows typed as lncRNA, left out", all.length - rows.length)
            .build();
    return new GeneDiseases(
        settings.name().isEmpty() ? GeneColumns.title(source) : settings.name(),
        pairs.firsts(),
        pairs.seconds().stream().map(both -> StringUtils.substringBefore(both, BETWEEN)).toList(),
        pairs.seconds().stream().map(both -> StringUtils.substringAfter(both, BETWEEN)).toList(),
        pairs.cells(),
        made);
  }
}
