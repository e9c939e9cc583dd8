package org.lnclink.io.biology;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.lnclink.data.Table;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.data.biology.GeneCatalogue.Biotype;
import org.lnclink.data.biology.GeneCatalogue.Entry;
import org.lnclink.data.biology.Locus;
import org.lnclink.elements.Names;
import org.lnclink.io.table.Delimited;
import org.lnclink.io.table.Numbers;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;

/** Reads a gene catalogue: a GTF, or a table from BioMart, HGNC or the like. */
public final class CatalogueReader {
  private static final Pattern ENSEMBL_ID = Pattern.compile("(ENS[A-Z]*G\\d+)(\\.\\d+)?(_\\w+)?");
  private static final Pattern BETWEEN = Pattern.compile("\\s*[|,;]\\s*");
  private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([,. ]\\d{3})+");
  private static final Pattern PRIMARY = Pattern.compile("\\d{1,2}|[XY]|MT?");

  private final HeadedGrid table;
  private final CatalogueSettings settings;
  private final int symbol;
  private final int id;
  private final int type;
  private final int status;
  private final int[] place;
  private final int[] otherIds;
  private final int former;
  private final int aliases;

  private CatalogueReader(Table cells, CatalogueSettings settings) {
    this.settings = settings;
    String ids = GeneColumns.ENSEMBL + "|gene id";
    String symbols = GeneColumns.SYMBOL + "|gene|lncrna";
    table = HeadedGrid.of(cells, ids + "|" + symbols + "|" + settings.symbolColumn());
    symbol = table.column(settings.symbolColumn(), symbols);
    id = table.column("", ids);
    type = table.column(settings.typeColumn(), GeneColumns.TYPE + "|type");
    status = table.column("", "status");
    place =
        columns(
            "chr|chromosome|chromosome scaffold name|chromosome name|seqnames|seqname|chrom",
            "start|gene start bp|start position|gene start",
            "end|gene end bp|end position|gene end",
            "strand");
    otherIds =
        columns(
            "entrez|entrez id|entrezgene id|ncbi gene id|ncbi gene formerly entrezgene id",
            "hgnc id");
    former = table.column("", "prev symbol|previous symbols|previous symbol");
    aliases =
        table.column(
            "", "aliases|alias|alias symbol|alias symbols|gene synonym|synonyms|external synonym");
    if (symbol == Names.ABSENT && id == Names.ABSENT) {
      throw table.lacking("genes", "genes.symbolColumn");
    }
    if (type == Names.ABSENT && !settings.allLncrnas()) {
      throw table.lacking("biotypes", "genes.typeColumn, or turn on genes.allLncrnas");
    }
  }

  private int[] columns(String... spellings) {
    return Stream.of(spellings).mapToInt(one -> table.column("", one)).toArray();
  }

  /** The header that is taken for each setting that names a column, by its key. */
  public static Map<String, String> recognised(Table source, CatalogueSettings settings) {
    CatalogueReader reader = of(source, settings);
    return reader.table.headers(Map.of("symbolColumn", reader.symbol, "typeColumn", reader.type));
  }

  private static CatalogueReader of(Table table, CatalogueSettings settings) {
    return new CatalogueReader(Gtf.genes(table).orElseGet(() -> Delimited.cells(table)), settings);
  }

  public static GeneCatalogue read(Table table, CatalogueSettings settings, Progress progress) {
    CatalogueReader reader = of(table, settings);
    List<Entry> genes = withOwnSymbols(withoutCopies(reader.genes(progress)));
    long lncrnas = genes.stream().filter(gene -> gene.biotype() == Biotype.LNCRNA).count();
    if (lncrnas == 0) {
      throw InputException.of(
          "%s: none of its %s is an lncRNA. Name their biotype in the setting genes.moreTypes.",
          table.name(), Words.count(genes.size(), "gene"));
    }
    long coding = genes.stream().filter(gene -> gene.biotype() == Biotype.CODING).count();
    long placed = genes.stream().filter(gene -> gene.locus().isKnown()).count();
    Provenance.Builder made =
        Provenance.of(settings)
            .source(table.source())
            .fact("genes", genes.size())
            .fact("lncRNAs", lncrnas)
            .fact("coding genes", coding)
            .fact("genes with a locus", placed);
    if (coding == 0 || placed == 0) {
      made.warn(
          "The gene catalogue has no "
              + (placed == 0 ? "positions" : "coding genes")
              + ", so nothing is learned from neighbouring genes.");
    }
    return new GeneCatalogue(GeneColumns.title(table), genes, made.build());
  }

  /** BioMart gives a gene one row for each of its synonyms, and GENCODE repeats some genes on Y. */
  private Collection<Entry> genes(Progress progress) {
    Map<String, Entry> genes = new LinkedHashMap<>();
    for (int row : table.rows()) {
      progress.check();
      Entry gene = gene(row);
      String key = gene.ensemblId().isEmpty() ? gene.symbol() : gene.ensemblId();
      if (!key.isEmpty() && !Strings.CI.contains(table.text(row, status), "withdrawn")) {
        genes.merge(key, gene, CatalogueReader::merged);
      }
    }
    return genes.values();
  }

  private Entry gene(int row) {
    String given = table.text(row, id);
    Matcher ensembl = ENSEMBL_ID.matcher(given);
    String ensemblId = ensembl.matches() ? ensembl.group(1) : "";
    String name = table.text(row, symbol);
    // GENCODE calls a gene without a symbol by its id.
    name = ENSEMBL_ID.matcher(name).matches() && !ensemblId.isEmpty() ? "" : name;
    List<String> ids = new ArrayList<>();
    if (ensemblId.isEmpty() && !given.isEmpty()) {
      name = name.isEmpty() ? given : name;
      ids.add(given);
    }
    for (int column : otherIds) {
      items(row, column).forEach(other -> ids.add(Strings.CS.removeEnd(other, ".0")));
    }
    return new Entry(
        name,
        ensemblId,
        biotype(table.text(row, type)),
        locus(row),
        List.copyOf(ids),
        items(row, former),
        items(row, aliases));
  }

  private Biotype biotype(String text) {
    return settings.allLncrnas() || settings.moreTypes().stream().anyMatch(text::equalsIgnoreCase)
        ? Biotype.LNCRNA
        : GeneColumns.biotype(text);
  }

  private List<String> items(int row, int column) {
    return BETWEEN.splitAsStream(table.text(row, column)).filter(item -> !item.isEmpty()).toList();
  }

  private Locus locus(int row) {
    if (IntStream.of(place).limit(3).anyMatch(column -> table.text(row, column).isEmpty())) {
      return Locus.UNKNOWN;
    }
    int start = position(row, place[1]);
    int end = position(row, place[2]);
    String strand = place[3] == Names.ABSENT ? "" : table.grid().text(row, place[3]);
    return new Locus(
        Strings.CI.removeStart(table.text(row, place[0]), "chr"),
        Math.min(start, end),
        Math.max(start, end),
        strand.startsWith("-") ? -1 : Strings.CS.startsWithAny(strand, "+", "1") ? 1 : 0);
  }

  private int position(int row, int column) {
    String text = table.text(row, column);
    double value =
        Numbers.parse(GROUPED.matcher(text).matches() ? StringUtils.getDigits(text) : text);
    if (!(value >= 0) || value != (int) value) {
      throw InputException.of(
          "%s: \"%s\" is not a position in bases.",
          table.grid().place(row, column), table.text(row, column));
    }
    return (int) value;
  }

  /** A gene's copies on patches and other haplotypes become further ids of it. */
  private static List<Entry> withoutCopies(Collection<Entry> all) {
    List<Entry> genes = new ArrayList<>();
    List<Entry> elsewhere = new ArrayList<>();
    Map<String, Integer> bySymbol = new HashMap<>();
    for (Entry gene : all) {
      if (gene.locus().isKnown() && !PRIMARY.matcher(gene.locus().chromosome()).matches()) {
        elsewhere.add(gene);
      } else {
        bySymbol.putIfAbsent(gene.symbol(), genes.size());
        genes.add(gene);
      }
    }
    for (Entry gene : elsewhere) {
      Integer first = gene.symbol().isEmpty() ? null : bySymbol.get(gene.symbol());
      if (first == null) {
        genes.add(gene);
      } else {
        genes.set(first, merged(genes.get(first), gene));
      }
    }
    genes.sort(Comparator.comparing(Entry::ensemblId).thenComparing(Entry::symbol));
    return genes;
  }

  /** Of genes that share a symbol, the oldest coding gene or lncRNA keeps it. The rest go by id. */
  private static List<Entry> withOwnSymbols(List<Entry> genes) {
    Map<String, Entry> owners = new HashMap<>();
    for (Entry gene : genes) {
      owners.merge(
          gene.symbol(),
          gene,
          (first, next) ->
              first.biotype() == Biotype.OTHER
                      && next.biotype() != Biotype.OTHER
                      && !first.ensemblId().isEmpty()
                  ? next
                  : first);
    }
    return genes.stream()
        .map(
            gene ->
                gene.equals(owners.get(gene.symbol()))
                    ? gene
                    : new Entry(
                        "",
                        gene.ensemblId(),
                        gene.biotype(),
                        gene.locus(),
                        gene.otherIds(),
                        List.of(),
                        List.of()))
        .toList();
  }

  private static Entry merged(Entry first, Entry other) {
    List<String> ids = union(first.otherIds(), other.otherIds());
    return new Entry(
        first.symbol(),
        first.ensemblId(),
        first.biotype(),
        first.locus(),
        other.ensemblId().equals(first.ensemblId()) ? ids : union(ids, List.of(other.ensemblId())),
        union(first.formerSymbols(), other.formerSymbols()),
        union(first.aliases(), other.aliases()));
  }

  private static List<String> union(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}
