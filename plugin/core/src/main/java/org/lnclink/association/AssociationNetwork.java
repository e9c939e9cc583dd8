package org.lnclink.association;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.table.Headers;
import org.lnclink.io.table.NameShapes;
import org.lnclink.names.NameIndex;
import org.lnclink.names.Resolver;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/** Makes one network of lists of pairs and matrices. */
public final class AssociationNetwork {
  public static final List<Column> DROPPED_COLUMNS =
      List.of(
          Column.text("source"),
          Column.text("reason"),
          Column.text("detail"),
          Column.integer("rows"),
          Column.text("first_lncrna"),
          Column.text("first_disease"));

  /** One paper is pointed out when it has this share of the links, and this many. */
  private static final double LARGE_SHARE = 0.1;

  private static final int LARGE_COUNT = 20;

  /**
   * @param dropped the rows that are not in the network, counted by reason
   */
  public record Result(Network network, Table dropped, NameTable names) {}

  private AssociationNetwork() {}

  /** What Name Harmonizer on each table and then Association Network give. */
  public static Result build(
      List<Table> tables, Naming naming, NetworkSettings settings, Progress progress) {
    return assemble(read(tables, naming, settings.layout(), progress), settings, true, progress);
  }

  static List<Associations> read(
      List<Table> tables, Naming naming, Layout layout, Progress progress) {
    List<Associations> read =
        tables.stream().map(table -> Associations.read(table, layout, progress)).toList();
    Associations.requireChosenColumns(read);
    Naming all = naming.and(read);
    read.forEach(table -> all.apply(table, progress));
    return read;
  }

  /**
   * Filters the rows, and only then merges spellings: mouse Dancr is not human DANCR.
   *
   * @param reportNames whether to count the matches, and warn of names without one
   */
  static Result assemble(
      List<Associations> tables, NetworkSettings settings, boolean reportNames, Progress progress) {
    progress.report(0.5, "Merging names");
    Provenance.Builder made = Provenance.of(settings);
    describe(tables, made);
    RowFilter filter = new RowFilter(settings, made, progress);
    List<RowFilter.Row> named = filter.apply(tables);
    requireLinks(tables, named, filter);
    Vocabulary given =
        tables.stream().map(table -> table.vocabulary).reduce(Vocabulary.NONE, Vocabulary::and);
    Axis lncrnas = new Axis(Side.LNCRNA, Resolver.of(given), tables, named, progress);
    Axis diseases = new Axis(Side.DISEASE, Resolver.of(given), tables, named, progress);
    Vocabulary vocabulary =
        given.withLearned(Stream.concat(lncrnas.learned(), diseases.learned()).toList());
    BitSet hidden = new BitSet();
    settings
        .withoutLinksOf()
        .forEach(
            name ->
                hidden.or(
                    diseases.find(
                        name,
                        NameIndex.of(
                            Resolver.of(vocabulary), Side.DISEASE, Names.of(diseases.names())))));
    List<RowFilter.Row> rows = filter.hide(row -> hidden.get(diseases.node(row)));
    requireLinks(tables, rows, filter);
    Cells.Builder builder = Cells.builder(lncrnas.names().size(), diseases.names().size());
    for (RowFilter.Row row : rows) {
      progress.check();
      builder.add(lncrnas.node(row), diseases.node(row));
    }
    Cells cells = builder.build();
    List<List<Paper>> papers =
        new ArrayList<>(Stream.<List<Paper>>generate(ArrayList::new).limit(cells.size()).toList());
    for (RowFilter.Row row : rows) {
      progress.check();
      papers.get(cells.indexOf(lncrnas.node(row), diseases.node(row))).addAll(row.papers());
    }
    papers.replaceAll(AssociationNetwork::distinct);
    progress.check();
    filter.addFacts();
    made.fact("rows_repeating_a_link", rows.size() - cells.size());
    pointOutLargePaper(names(tables), papers, made);
    pointOutDates(lncrnas, made);
    pointOutDates(diseases, made);
    progress.check();

    NameTable names = new NameTable(vocabulary, tables);
    lncrnas.list(names, rows);
    diseases.list(names, rows);
    if (reportNames) {
      names.summarise(made);
    }
    progress.check();
    Network network =
        new Network(
            new Links(Names.of(lncrnas.names()), Names.of(diseases.names()), cells),
            termIds(diseases, named),
            papers,
            new Network.Reserved(new BitSet(), hidden),
            made.build());
    return new Result(network.withVocabulary(vocabulary), filter.table(), names);
  }

  private static String names(List<Associations> tables) {
    return tables.stream().map(table -> table.name).collect(Collectors.joining(", "));
  }

  private static void describe(List<Associations> tables, Provenance.Builder made) {
    for (int k = 0; k < tables.size(); k++) {
      Associations table = tables.get(k);
      if (table.unnamed && tables.size() > 1) {
        throw InputException.of(
            "%s: a matrix without names cannot be merged with another table.", table.name);
      }
      String suffix = tables.size() == 1 ? "" : "_" + (k + 1);
      table.sources.forEach(made::source);
      table.facts.forEach((name, value) -> made.fact(name + suffix, value));
      table.warnings.forEach(made::warn);
    }
    made.fact("rows_read", tables.stream().mapToInt(table -> table.rows.size()).sum());
  }

  private static void requireLinks(
      List<Associations> tables, List<RowFilter.Row> rows, RowFilter filter) {
    if (rows.isEmpty()) {
      String reasons =
          filter.totals().entrySet().stream()
              .map(total -> total.getValue() + " for " + total.getKey())
              .collect(Collectors.joining(", "));
      throw InputException.of(
          "%s: %s.",
          names(tables),
          reasons.isEmpty() ? "there are no links" : "no links are left; rows dropped: " + reasons);
    }
  }

  /** Each paper once, earliest first and those without a year last. */
  private static List<Paper> distinct(List<Paper> papers) {
    if (papers.size() < 2) {
      return papers;
    }
    Set<String> seen = new HashSet<>();
    return papers.stream()
        .sorted(
            Comparator.comparing((Paper paper) -> !paper.hasYear())
                .thenComparingInt(Paper::year)
                .thenComparingInt(paper -> paper.pubmedId().length())
                .thenComparing(Paper::pubmedId))
        .filter(
            paper -> seen.add(paper.pubmedId().isEmpty() ? "in " + paper.year() : paper.pubmedId()))
        .toList();
  }

  /** The id that a disease was matched to, or else the one that all its earliest rows give. */
  private static List<String> termIds(Axis diseases, List<RowFilter.Row> rows) {
    Map<Integer, String> given = new TreeMap<>();
    for (RowFilter.Row row : rows) {
      if (!row.cells().diseaseId().isEmpty()
          && diseases.isEarliest(row)
          && row.table().vocabulary.ontology() == null) {
        given.merge(diseases.node(row), row.cells().diseaseId(), (a, b) -> a.equals(b) ? a : "");
      }
    }
    List<String> ids = new ArrayList<>();
    for (String name : diseases.names()) {
      ids.add(diseases.id(name).isEmpty() ? given.getOrDefault(ids.size(), "") : diseases.id(name));
    }
    return ids;
  }

  private static void pointOutLargePaper(
      String source, List<List<Paper>> papers, Provenance.Builder made) {
    Map<String, Integer> links = new LinkedHashMap<>();
    papers.forEach(own -> own.forEach(paper -> links.merge(paper.pubmedId(), 1, Integer::sum)));
    links.remove("");
    made.fact("papers", links.size());
    links.forEach(
        (id, count) -> {
          if (count >= LARGE_COUNT && count >= LARGE_SHARE * papers.size()) {
            made.warn(
                Severity.SERIOUS,
                String.format(
                    Locale.ROOT,
                    "%s: one paper, PubMed %s, supplies %,d of the %,d links (%.0f%%)."
                        + " Most rows per paper (network.maxRowsPerPaper) keeps such screens out of training.",
                    source,
                    id,
                    count,
                    papers.size(),
                    100.0 * count / papers.size()));
          }
        });
  }

  private static void pointOutDates(Axis axis, Provenance.Builder made) {
    List<String> dates = axis.names().stream().filter(NameShapes::isDate).toList();
    if (!dates.isEmpty() && !NameShapes.areNumbered(axis.names())) {
      made.warn(
          Severity.SERIOUS,
          "A spreadsheet seems to have turned these names into dates: "
              + Headers.preview(dates)
              + ". They are kept as they are; restore them in the file, or with overrides.");
    }
  }
}
