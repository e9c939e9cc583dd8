package org.lnclink.io.biology;

import java.util.Map;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Partners;
import org.lnclink.elements.Names;
import org.lnclink.io.table.Delimited;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;

/** Reads pairs of an lncRNA and a partner, as starBase, NPInter or miRcode list them. */
public final class PartnerReader {
  private static final String LNCRNA =
      "lncrna id|lncrna|lncrna name|lncrna symbol|ncName|" + GeneColumns.GENE;
  private static final String PARTNER =
      "partner|mirna|mirna name|microrna|mir|protein|rbp|tarName|target|target gene|target name|pair gene name|mrna|coding gene|interactor";

  private PartnerReader() {}

  private record Found(HeadedGrid table, int gene, int partner) {}

  /** The header that is taken for each setting that names a column, by its key. */
  public static Map<String, String> recognised(Table source, PartnerSettings settings) {
    Found found = find(source, settings);
    return found.table.headers(Map.of("lncrnaColumn", found.gene, "partnerColumn", found.partner));
  }

  private static Found find(Table source, PartnerSettings settings) {
    HeadedGrid table =
        HeadedGrid.of(
            Delimited.cells(source), LNCRNA + "|" + PARTNER + "|" + settings.lncrnaColumn());
    int gene = table.column(settings.lncrnaColumn(), LNCRNA);
    int partner = table.column(settings.partnerColumn(), PARTNER);
    // Beside one column that is recognised, the only other must be the other side.
    if (table.header().size() == 2 && (gene == Names.ABSENT) != (partner == Names.ABSENT)) {
      gene = gene == Names.ABSENT ? 1 - partner : gene;
      partner = 1 - gene;
    }
    if (gene == Names.ABSENT) {
      throw table.lacking("lncRNAs", "partners.lncrnaColumn");
    } else if (partner == Names.ABSENT || partner == gene) {
      throw table.lacking("partners", "partners.partnerColumn");
    }
    return new Found(table, gene, partner);
  }

  public static Partners read(Table source, PartnerSettings settings, Progress progress) {
    Found found = find(source, settings);
    HeadedGrid table = found.table;
    NamedPairs pairs =
        NamedPairs.of(
            table,
            table.humanRows(),
            r -> table.text(r, found.gene),
            r -> table.text(r, found.partner),
            progress);
    Provenance made =
        Provenance.of(settings)
            .source(source.source())
            .fact("genes", pairs.firsts().size())
            .fact("partners", pairs.seconds().size())
            .fact("pairs", pairs.cells().size())
            .build();
    return new Partners(
        settings.name().isEmpty() ? GeneColumns.title(source) : settings.name(),
        pairs.firsts(),
        pairs.seconds(),
        pairs.cells(),
        made);
  }
}
