package org.lnclink.io.biology;

import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Table;
import org.lnclink.data.biology.GeneCatalogue.Biotype;
import org.lnclink.elements.Names;
import org.lnclink.io.table.Headers;
import org.lnclink.runtime.InputException;

/** The headers and words by which tables of biology are recognised. */
final class GeneColumns {
  static final String ENSEMBL =
      "ensembl|ensembl gene id|ensembl id|ensgene|gene stable id|gene stable id version|ensembl id supplied by ensembl";
  static final String SYMBOL =
      "symbol|approved symbol|gene symbol|official symbol|gene name|external gene name|hgnc symbol";
  static final String TYPE =
      "biotype|gene biotype|gene type|locus type|type of gene|rna type|ncrna category|ncrna type";

  /** Any column that names a gene. Ids come first, since symbols change. */
  static final String GENE = ENSEMBL + "|gene id|" + SYMBOL + "|gene|lncrna|entrez|entrez id";

  /** Today's biotype, HGNC's and RefSeq's, and those that GENCODE used before release 31. */
  private static final Set<String> LNCRNA_TYPES =
      Set.of(
          "lncrna",
          "rnalongnoncoding",
          "longnoncodingrna",
          "longnoncoding",
          "lincrna",
          "antisense",
          "antisenserna",
          "senseintronic",
          "senseoverlapping",
          "processedtranscript",
          "3primeoverlappingncrna",
          "bidirectionalpromoterlncrna",
          "macrolncrna",
          "noncoding");

  private static final Set<String> CODING_TYPES =
      Set.of("proteincoding", "genewithproteinproduct", "proteincodinggene");

  private GeneColumns() {}

  static Biotype biotype(String type) {
    String key = Headers.key(type);
    return LNCRNA_TYPES.contains(key)
        ? Biotype.LNCRNA
        : CODING_TYPES.contains(key) ? Biotype.CODING : Biotype.OTHER;
  }

  static List<String> spellings(String headers) {
    return List.of(StringUtils.split(headers, '|'));
  }

  /**
   * The column that the user chose, or else the one with the earliest of these headers, or ABSENT.
   */
  static int find(List<String> header, String chosen, String spellings, Table table) {
    int column = Headers.column(header, chosen.isEmpty() ? spellings(spellings) : List.of(chosen));
    if (column == Names.ABSENT && !chosen.isEmpty()) {
      throw InputException.of(
          "%s: there is no column \"%s\". Its header is: %s.",
          table.name(), chosen, Headers.preview(header));
    }
    return column;
  }

  /** A table's name without the endings of its file. */
  static String title(Table table) {
    return table.name().replaceFirst("(?i)(\\.(tsv|csv|txt|gct|gtf|gff3?|xlsx?|gz))+$", "");
  }
}
