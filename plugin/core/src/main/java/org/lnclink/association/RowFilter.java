package org.lnclink.association;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.data.RnaType;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.table.Headers;
import org.lnclink.io.table.Labels;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/** Drops the rows that the settings leave out, and counts each under its first reason. */
final class RowFilter {
  /** A row, the table that it came from, and the papers that it cites. */
  public record Row(Associations table, Association cells, List<Paper> papers) {
    /** Its earliest year; a row without one comes after all others. */
    int year() {
      int year = Integer.MAX_VALUE;
      for (Paper paper : papers) {
        year = paper.hasYear() ? Math.min(year, paper.year()) : year;
      }
      return year;
    }
  }

  private record Drop(String source, String reason, String detail) {}

  private final NetworkSettings settings;
  private final Provenance.Builder made;
  private final Progress progress;
  private final Map<Drop, List<Association>> dropped = new LinkedHashMap<>();
  private List<Row> rows = new ArrayList<>();

  RowFilter(NetworkSettings settings, Provenance.Builder made, Progress progress) {
    this.settings = settings;
    this.made = made;
    this.progress = progress;
  }

  List<Row> apply(List<Associations> tables) {
    cite(tables);
    drop("no name", row -> row.cells().lncrna().isEmpty(), row -> "lncRNA");
    drop("no name", row -> row.cells().disease().isEmpty(), row -> "disease");
    Set<String> species =
        keepOne(true, settings.species(), Association::species, Spellings::species);
    if (species.size() == 1) {
      made.fact(Network.SPECIES, species.iterator().next());
    }
    keepType(tables);
    drop("label", row -> Labels.parse(row.cells().label()) <= 0, row -> "0");
    drop(
        "prediction",
        row -> !settings.keepPredictions() && row.cells().label().equals(Association.PREDICTED),
        row -> row.cells().method());
    dropLargePapers();
    dropByYear();
    dropByMethod();
    return rows;
  }

  /** A row without a usable year takes the one that another row gives for the same paper. */
  private void cite(List<Associations> tables) {
    Map<String, List<String>> ids = new HashMap<>();
    Map<String, Integer> years = new HashMap<>();
    Map<String, Integer> yearOfPaper = new HashMap<>();
    for (Associations table : tables) {
      Set<String> odd = new TreeSet<>();
      for (Association row : table.rows) {
        progress.check();
        int year = years.computeIfAbsent(row.year(), Spellings::year);
        for (String id : ids.computeIfAbsent(row.pubmedId(), Spellings::pubmedIds)) {
          if (year != Paper.NO_YEAR) {
            yearOfPaper.merge(id, year, Math::min);
          }
        }
        if (year == Paper.NO_YEAR && !row.year().isEmpty()) {
          odd.add(row.year());
        }
      }
      if (!odd.isEmpty()) {
        made.warn(
            Severity.NOTE,
            table.name
                + ": impossible years are not used: "
                + Headers.preview(List.copyOf(odd))
                + ".");
      }
    }
    for (Associations table : tables) {
      for (Association row : table.rows) {
        progress.check();
        int year = years.getOrDefault(row.year(), Paper.NO_YEAR);
        List<Paper> papers = new ArrayList<>(1);
        for (String id : ids.getOrDefault(row.pubmedId(), List.of())) {
          papers.add(
              new Paper(id, year != Paper.NO_YEAR ? year : yearOfPaper.getOrDefault(id, year)));
        }
        if (papers.isEmpty() && year != Paper.NO_YEAR) {
          papers.add(new Paper("", year));
        }
        rows.add(new Row(table, row, papers));
      }
    }
  }

  /** A row that states no type is of an lncRNA. A matrix of another type loses its names too. */
  private void keepType(List<Associations> tables) {
    UnaryOperator<String> unify =
        cell -> Headers.key(cell).matches("|ncrna") ? Spellings.LNCRNA : Spellings.rnaType(cell);
    if (rows.stream().anyMatch(row -> !row.cells().rnaType().isEmpty())) {
      Set<String> kept = keepOne(false, settings.rnaType(), Association::rnaType, unify);
      made.fact(
          RnaType.FACT, kept.size() == 1 ? RnaType.named(kept.iterator().next()) : RnaType.RNA);
      tables.stream()
          .filter(
              table ->
                  !table.rows.isEmpty() && rows.stream().noneMatch(row -> row.table() == table))
          .forEach(
              table -> Stream.of(Side.values()).forEach(side -> table.matrixNames(side).clear()));
    }
  }

  /**
   * Keeps one species or type of RNA, and the rows that have none. Returns the kinds that are left.
   */
  private Set<String> keepOne(
      boolean species,
      String choice,
      Function<Association, String> cell,
      UnaryOperator<String> unify) {
    Map<String, String> kinds = new HashMap<>();
    rows.forEach(row -> kinds.computeIfAbsent(cell.apply(row.cells()), unify));
    kinds.values().remove("");
    Set<String> present = new TreeSet<>(kinds.values());
    String what = species ? "species" : "RNA type";
    boolean auto = Headers.key(choice).matches("|auto");
    String wanted = auto ? (species ? Spellings.HUMAN : Spellings.LNCRNA) : unify.apply(choice);
    if (wanted.equals("all")
        || present.isEmpty()
        || (auto && !present.contains(wanted) && (present.size() < 2 || !species))) {
      return present;
    } else if (!present.contains(wanted)) {
      throw InputException.of(
          "%s: no row has the %s %s. Set network.%s to one of: %s, all.",
          rows.get(0).table().name,
          what,
          wanted,
          species ? "species" : "rnaType",
          Headers.preview(List.copyOf(present)));
    }
    drop(
        what,
        row -> !kinds.getOrDefault(cell.apply(row.cells()), wanted).equals(wanted),
        row -> cell.apply(row.cells()));
    return Set.of(wanted);
  }

  private void dropLargePapers() {
    if (settings.maxRowsPerPaper() == 0) {
      return;
    }
    require("maxRowsPerPaper", "PubMed id", row -> !row.cells().pubmedId().isEmpty());
    // Counted in each table, so that a paper is not doubled by a second database that lists it.
    Map<List<Object>, Integer> counts = new HashMap<>();
    Function<Row, Stream<List<Object>>> keys =
        row -> row.papers().stream().map(paper -> List.of(row.table(), paper.pubmedId()));
    rows.stream().flatMap(keys).forEach(key -> counts.merge(key, 1, Integer::sum));
    Set<Object> large = new HashSet<>();
    counts.forEach(
        (key, count) -> {
          if (count > settings.maxRowsPerPaper() && !key.get(1).equals("")) {
            large.add(key.get(1));
          }
        });
    dropPapers(
        "rows per paper",
        paper -> large.contains(paper.pubmedId()),
        paper -> "PubMed " + paper.pubmedId());
  }

  private void dropByYear() {
    int from = settings.fromYear();
    int until = settings.untilYear();
    if (from == 0 && until == 0) {
      return;
    }
    Predicate<Row> dated = row -> row.papers().stream().anyMatch(Paper::hasYear);
    require(from == 0 ? "untilYear" : "fromYear", "year", dated);
    drop("year", dated.negate(), row -> "unknown");
    dropPapers(
        "year",
        paper -> !paper.hasYear() || paper.year() < from || (until != 0 && paper.year() > until),
        paper -> paper.year() < from ? "before " + from : "after " + until);
  }

  private void dropByMethod() {
    List<String> wanted = words(settings.methods());
    List<String> unwanted = words(settings.withoutMethods());
    if (!wanted.isEmpty() || !unwanted.isEmpty()) {
      require(
          wanted.isEmpty() ? "withoutMethods" : "methods",
          "method",
          row -> !row.cells().method().isEmpty());
    }
    if (!wanted.isEmpty()) {
      drop(
          "method",
          row -> wanted.stream().noneMatch(Names.key(row.cells().method())::contains),
          row -> "none of " + String.join(", ", wanted));
    }
    for (String word : unwanted) {
      drop("method", row -> Names.key(row.cells().method()).contains(word), row -> word);
    }
  }

  private static List<String> words(List<String> list) {
    return list.stream().map(Names::key).filter(word -> !word.isEmpty()).toList();
  }

  private void require(String setting, String what, Predicate<Row> has) {
    if (!rows.isEmpty() && rows.stream().noneMatch(has)) {
      throw InputException.of(
          "%s: no row has a %s, which network.%s needs.", rows.get(0).table().name, what, setting);
    }
  }

  /** Takes these papers from their rows, and drops a row that cited no other. */
  private void dropPapers(
      String reason, Predicate<Paper> unwanted, Function<Paper, String> detail) {
    drop(
        reason,
        row -> !row.papers().isEmpty() && row.papers().stream().allMatch(unwanted),
        row -> detail.apply(row.papers().get(0)));
    rows.forEach(row -> row.papers().removeIf(unwanted));
  }

  private void drop(String reason, Predicate<Row> unwanted, Function<Row, String> detail) {
    progress.check();
    List<Row> kept = new ArrayList<>(rows.size());
    for (Row row : rows) {
      if (unwanted.test(row)) {
        count(row, reason, detail.apply(row));
      } else {
        kept.add(row);
      }
    }
    rows = kept;
  }

  /** Drops the rows of the diseases that are to keep their names but no links. */
  List<Row> hide(Predicate<Row> hidden) {
    drop("hidden disease", hidden, row -> row.cells().disease());
    return rows;
  }

  private void count(Row row, String reason, String detail) {
    dropped
        .computeIfAbsent(new Drop(row.table().name, reason, detail), key -> new ArrayList<>())
        .add(row.cells());
  }

  /** The rows that each reason dropped, in the order of the filters. */
  Map<String, Integer> totals() {
    Map<String, Integer> totals = new LinkedHashMap<>();
    dropped.forEach((drop, cells) -> totals.merge(drop.reason(), cells.size(), Integer::sum));
    return totals;
  }

  void addFacts() {
    totals()
        .forEach(
            (reason, count) ->
                made.fact("dropped_" + reason.toLowerCase(Locale.ROOT).replace(' ', '_'), count));
  }

  Table table() {
    Table.Builder table = Table.builder(AssociationNetwork.DROPPED_COLUMNS);
    dropped.forEach(
        (drop, cells) ->
            table.row(
                drop.source(),
                drop.reason(),
                drop.detail(),
                cells.size(),
                cells.get(0).lncrna(),
                cells.get(0).disease()));
    return table.build();
  }
}
