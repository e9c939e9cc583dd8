package org.lnclink.names;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.association.AssociationNetwork;
import org.lnclink.association.Associations;
import org.lnclink.association.Associations.Identity;
import org.lnclink.association.NetworkSettings;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Step;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

/** Puts every input of a study through one matching. It is for one thread at a time. */
public final class NameMatcher {
  private final Lexicon lexicon;
  private final NameSettings settings;

  /** A network, with what was dropped on the way to it and how its names were matched. */
  public final class Matched {
    private final AssociationNetwork.Result result;
    private final Map<Side, Map<String, Match>> matches;

    private Matched(AssociationNetwork.Result result, Map<Side, Map<String, Match>> matches) {
      this.result = result;
      this.matches = matches;
    }

    public Network network() {
      return result.network();
    }

    public Table dropped() {
      return result.dropped();
    }

    /** One row for each name in the rows that were kept. Suggestions take a moment to find. */
    public Table names() {
      Table.Builder table = Table.builder(NameTable.COLUMNS);
      matches.forEach((side, own) -> NameTable.add(table, side, own, lexicon, Progress.NONE));
      return table.build();
    }
  }

  private NameMatcher(Lexicon lexicon, NameSettings settings) {
    this.lexicon = lexicon;
    this.settings = settings;
  }

  public static NameMatcher of(
      @Nullable Ontology ontology,
      @Nullable Table aliases,
      @Nullable Table overrides,
      NameSettings settings) {
    return new NameMatcher(new Lexicon(ontology, aliases, overrides, settings), settings);
  }

  /** What Name Harmonizer on each table and then Association Network give. */
  public Matched network(List<Table> tables, NetworkSettings chosen, Progress progress) {
    NetworkSettings network = Settings.of(NetworkSettings.class, withColumns(chosen));
    List<Associations> read =
        tables.stream().map(table -> Associations.read(table, network, progress)).toList();
    Associations.requireChosenColumns(read);
    Map<Side, Map<String, Match>> matches = new EnumMap<>(Side.class);
    for (Side side : Side.values()) {
      Map<String, Match> own = matches.computeIfAbsent(side, key -> new LinkedHashMap<>());
      for (Associations table : read) {
        lexicon
            .annotate(table, side, progress)
            .forEach((name, match) -> own.merge(name, match, (a, b) -> a.found() ? a : b));
      }
    }
    AssociationNetwork.Result result =
        AssociationNetwork.assemble(
            read,
            network,
            (made, side, spellings) -> {
              Map<String, Match> own = new HashMap<>(matches.getOrDefault(side, Map.of()));
              own.keySet().retainAll(spellings.keySet());
              Map<String, Match> kept =
                  NameTable.distinct(own, name -> spellings.getOrDefault(name, ""));
              matches.put(side, kept);
              if (lexicon.covers(side)) {
                NameTable.summarise(side, kept, made);
              }
              NameTable.warnOfUnused(lexicon.unusedOverrides(read), made);
            },
            progress);
    return new Matched(result, matches);
  }

  /** Both stages can be told the columns. Where the network was not, the harmonizer's count. */
  private Map<String, String> withColumns(NetworkSettings chosen) {
    Map<String, String> texts = new LinkedHashMap<>(Settings.texts(chosen));
    Map<String, String> defaults = Settings.texts(Settings.of(NetworkSettings.class));
    Map<String, String> own = Settings.texts(settings);
    texts.replaceAll(
        (key, text) -> text.equals(defaults.get(key)) ? own.getOrDefault(key, text) : text);
    return texts;
  }

  /**
   * A table of evidence as a network whose names are spelled as in the main one. Of the main
   * network's filters only species and RNA type apply: later papers are what evidence is for.
   */
  public Network evidence(Table table, Network main, NetworkSettings chosen, Progress progress) {
    Map<String, String> texts = withColumns(chosen);
    texts.keySet().removeIf(key -> !key.matches("species|rnaType|.*Column"));
    // A column's number and a matrix's orientation are true of one file only.
    texts.values().removeIf(text -> text.matches("\\d{1,3}"));
    for (Step step : main.provenance().steps()) {
      if (step.facts().containsKey("species")) {
        texts.put("species", step.facts().get("species"));
      }
    }
    NetworkSettings network = Settings.of(NetworkSettings.class, texts);
    Associations read = Associations.read(table, network, progress);
    for (Side side : Side.values()) {
      lexicon.annotate(read, side, progress);
      Alignment alignment = alignment(side, main);
      Map<String, Identity> identities = read.identities(side);
      Map<String, List<String>> spellings = new HashMap<>();
      for (String name : read.names(side)) {
        List<Integer> found = alignment.all(name, identities.getOrDefault(name, Identity.NONE));
        if (!found.isEmpty()) {
          spellings.put(name, found.stream().map(main.names(side)::get).toList());
        }
      }
      read.respell(side, spellings);
    }
    read.sources().removeIf(source -> !source.equals(table.source()));
    Network built =
        AssociationNetwork.assemble(List.of(read), network, (made, side, names) -> {}, progress)
            .network();
    List<String> ids = new ArrayList<>(built.termIds());
    int[] position = built.diseases().positionsIn(main.diseases());
    for (int d = 0; d < position.length; d++) {
      ids.set(d, position[d] == Names.ABSENT ? ids.get(d) : main.termIds().get(position[d]));
    }
    return new Network(
        built.links(),
        ids,
        IntStream.range(0, built.cells().size()).mapToObj(built::papers).toList(),
        built.reserved(),
        built.provenance());
  }

  /** The sequences under the network's names, once for each lncRNA that they belong to. */
  public Table sequences(Table sequences, Network main) {
    Alignment alignment = alignment(Side.LNCRNA, main);
    int names = sequences.require(Side.LNCRNA.column());
    int bases = sequences.require("sequence");
    Table.Builder table =
        Table.builder(sequences.columns().get(names), sequences.columns().get(bases));
    for (int r = 0; r < sequences.size(); r++) {
      String name = sequences.text(r, names);
      List<Integer> found = alignment.all(name, identity(Side.LNCRNA, name));
      for (String own :
          found.isEmpty() ? List.of(name) : found.stream().map(main.lncrnas()::get).toList()) {
        table.row(own, sequences.text(r, bases));
      }
    }
    return table.build().readFrom(sequences.source());
  }

  /** The table with the names in its columns lncrna and disease spelled as in the network. */
  public Table respell(Table table, Network main) {
    Map<Integer, Function<String, String>> spellers = new HashMap<>();
    for (Side side : Side.values()) {
      Alignment alignment = alignment(side, main);
      Map<String, String> known = new HashMap<>();
      Function<String, String> speller =
          name ->
              alignment.all(name, identity(side, name)).stream()
                  .findFirst()
                  .map(main.names(side)::get)
                  .orElse(name);
      spellers.put(table.indexOf(side.column()), name -> known.computeIfAbsent(name, speller));
    }
    List<Table.Column> columns = new ArrayList<>(table.columns());
    for (int c = 0; c < columns.size(); c++) {
      Table.Column column = columns.get(c);
      if (spellers.containsKey(c)) {
        columns.set(c, new Table.Column(column.name(), Table.Type.TEXT, column.properties()));
      }
    }
    Table.Builder spelled = Table.builder(columns);
    for (int r = 0; r < table.size(); r++) {
      for (int c = 0; c < columns.size(); c++) {
        if (columns.get(c).type() == Table.Type.TEXT) {
          spelled.cell(spellers.getOrDefault(c, text -> text).apply(table.text(r, c)));
        } else {
          spelled.cell(table.number(r, c));
        }
      }
    }
    return spelled.build().readFrom(table.source());
  }

  /** A user's similarity on the network's names that it covers. */
  public Similarity similarity(Similarity given, Network main) {
    Side side = given.side();
    Names wanted = main.names(side);
    Names offered = given.names();
    List<String> ids = offered.list().stream().map(name -> lexicon.match(side, name).id()).toList();
    Alignment alignment = new Alignment(side, offered, ids::get, settings.wordForms());
    List<String> names = new ArrayList<>();
    List<Integer> rows = new ArrayList<>();
    for (int i = 0; i < wanted.size(); i++) {
      List<Integer> found =
          alignment.all(wanted.get(i), new Identity(id(side, main, i), List.of()));
      if (!found.isEmpty()) {
        names.add(wanted.get(i));
        rows.add(found.get(0));
      }
    }
    int unused = offered.size() - (int) rows.stream().distinct().count();
    if (names.isEmpty() || (unused == 0 && names.equals(offered.list()))) {
      return given;
    }
    Memory.requireMatrices("A similarity", 2, rows.size(), rows.size());
    float[][] values = new float[rows.size()][rows.size()];
    for (int i = 0; i < values.length; i++) {
      for (int j = 0; j < values.length; j++) {
        values[i][j] = given.values()[rows.get(i)][rows.get(j)];
      }
    }
    Provenance.Builder made = Provenance.of(settings).read(given).fact("names_not_used", unused);
    if (unused > 0) {
      made.warn(
          "The network lacks "
              + unused
              + " of the similarity's "
              + offered.size()
              + " "
              + side.noun()
              + "s.");
    }
    return new Similarity(side, given.view(), Names.of(names), values, made.build());
  }

  private Identity identity(Side side, String name) {
    Match match = lexicon.match(side, name);
    return match.found() ? lexicon.identity(side, match) : Identity.NONE;
  }

  private Alignment alignment(Side side, Network main) {
    Names names = main.names(side);
    List<String> ids = IntStream.range(0, names.size()).mapToObj(i -> id(side, main, i)).toList();
    return new Alignment(side, names, ids::get, settings.wordForms());
  }

  private String id(Side side, Network main, int position) {
    String id = side == Side.DISEASE ? main.termIds().get(position) : "";
    return id.isEmpty() ? lexicon.match(side, main.names(side).get(position)).id() : id;
  }
}
