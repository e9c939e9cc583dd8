package org.lnclink.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.model.Model.Scores;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;

/** Lists the best unknown pairs of each disease or lncRNA, with the reasons for each. */
public final class CandidateRanker {
  public static final List<Column> COLUMNS =
      List.of(
          Column.text("disease"),
          Column.integer("rank"),
          Column.text("lncrna"),
          Column.number("score"),
          Column.text("disease_label"),
          Column.text("disease_id"),
          Column.integer("rank_best"),
          Column.integer("rank_worst"),
          Column.integer("usual_rank"),
          Column.number("specificity"),
          Column.text("generic"),
          Column.text("known_subtypes"),
          Column.text("supporting_diseases"),
          Column.text("supporting_lncrnas"),
          Column.text("confirmed_by"),
          Column.text("pubmed_ids"));

  public static final List<Column> CONFIRMED_COLUMNS =
      List.of(
          Column.text("name"),
          Column.integer("k"),
          Column.integer("candidates"),
          Column.integer("confirmed"),
          Column.number("share"),
          Column.number("share_by_chance"),
          Column.integer("confirmable"));

  public static final String SAMPLE_FACT = "usual rank from";
  public static final String RANGE_FACT = "rank range from";

  /** A row's cells and text, with room for the table to grow. */
  private static final int BYTES_A_ROW = 420;

  private record Listed(
      Shortlist list, int open, BitSet confirmable, String[] diseases, String[] lncrnas) {}

  private final CandidateSettings settings;
  private final Side per;
  private final Lookup lookup;
  private final Network network;
  private final Evidence evidence;
  private final List<Cells> leftOut;
  private final int[] owners;
  private final BitSet offered = new BitSet();
  private final int[] alphabetical;
  private final DiseaseRelations kinship;

  /**
   * @param evidence other networks, whose links confirm candidates
   * @param known other networks, whose links are left out like the model's own
   */
  public static Candidates rank(
      Model model,
      @Nullable Ontology ontology,
      List<Network> evidence,
      List<Network> known,
      CandidateSettings settings,
      Progress progress) {
    Provenance.Builder provenance = Provenance.of(settings).read(model);
    if (ontology != null) {
      provenance.read(ontology);
    } else if (settings.leaveOutImplied()) {
      throw new InputException("Leaving out pairs that follow from a subtype needs an ontology.");
    }
    CandidateRanker ranker =
        new CandidateRanker(model, ontology, evidence, known, settings, provenance, progress);
    Confirmations confirmations = new Confirmations(settings.top());
    Table table = ranker.table(model.network(), confirmations, provenance, progress);
    Table confirmed = confirmations.table();
    provenance.fact("candidates", table.size());
    if (table.size() == 0) {
      provenance.warn("There are no candidates: every chosen pair is known or left out.");
    } else if (!evidence.isEmpty() && !settings.leaveOutConfirmed() && confirmed.size() == 0) {
      provenance.warn(
          Words.format(
              "The evidence has no new link for any chosen %s, so it cannot confirm a candidate.",
              settings.per().noun()));
    }
    for (int row = 0; row < confirmed.size(); row++) {
      if (confirmed.text(row, 0).equals(Confirmations.ALL)) {
        provenance.fact(
            "confirmed in the top " + confirmed.text(row, 1),
            confirmed.text(row, 3) + " of " + confirmed.text(row, 2));
      }
    }
    return new Candidates(
        table, confirmed, model.name(), model.network(), settings, provenance.build());
  }

  /**
   * Refuses a chosen disease that is in neither the network nor the ontology, so that a misspelling
   * shows before a model is trained. Not for a model that also knows a similarity's diseases.
   */
  public static void requireDiseases(
      Network network, @Nullable Ontology ontology, CandidateSettings settings) {
    List<String> names = settings.chosen(Side.DISEASE);
    Lookup lookup = Lookup.including(DegreeProduct.of(network), ontology, List.of(), names);
    names.stream()
        .filter(name -> !lookup.isTerm(name))
        .forEach(name -> lookup.require(Side.DISEASE, name));
  }

  private CandidateRanker(
      Model model,
      @Nullable Ontology ontology,
      List<Network> evidenceNetworks,
      List<Network> knownNetworks,
      CandidateSettings settings,
      Provenance.Builder provenance,
      Progress progress) {
    this.settings = settings;
    per = settings.per();
    lookup =
        Lookup.including(
            model, ontology, settings.chosen(Side.LNCRNA), settings.chosen(Side.DISEASE));
    network = lookup.model().network();
    int[] diseases = choose(lookup, Side.DISEASE, settings, provenance);
    int[] lncrnas = choose(lookup, Side.LNCRNA, settings, provenance);
    owners = per == Side.DISEASE ? diseases : lncrnas;
    Arrays.stream(per == Side.DISEASE ? lncrnas : diseases).forEach(offered::set);
    requireRoom((long) owners.length * settings.kept(offered.cardinality()));
    evidence = new Evidence(lookup, evidenceNetworks, "evidence", provenance);
    Cells known = new Evidence(lookup, knownNetworks, "known links", provenance).cells();
    leftOut =
        settings.leaveOutConfirmed()
            ? List.of(network.cells(), known, evidence.cells())
            : List.of(network.cells(), known);
    kinship = new DiseaseRelations(lookup, ontology, diseases, progress.quiet());
    Names names = network.names(per.other());
    alphabetical = new int[names.size()];
    List<Integer> sorted =
        IntStream.range(0, names.size()).boxed().sorted(Comparator.comparing(names::get)).toList();
    for (int place = 0; place < sorted.size(); place++) {
      alphabetical[sorted.get(place)] = place;
    }
  }

  private static int[] choose(
      Lookup lookup, Side side, CandidateSettings settings, Provenance.Builder provenance) {
    Network network = lookup.model().network();
    List<String> names = settings.chosen(side);
    int[] chosen =
        names.isEmpty()
            ? IntStream.range(0, network.names(side).size()).toArray()
            : names.stream()
                .flatMapToInt(name -> Arrays.stream(lookup.require(side, name)))
                .distinct()
                .toArray();
    List<String> unlinked =
        Arrays.stream(chosen)
            .filter(node -> network.cells().neighbours(side)[node].length == 0)
            .mapToObj(
                node -> side == Side.DISEASE ? lookup.readable(node) : network.lncrnas().get(node))
            .toList();
    if (!unlinked.isEmpty() && (side == settings.per() || !names.isEmpty())) {
      provenance.warn(
          Words.format(
              "No link is known for %s (%s). Such scores rest on any ontology or similarity that"
                  + " the model was given, and otherwise only on how well studied each %s is.",
              Words.count(unlinked.size(), side.noun()),
              Words.some(unlinked),
              side.other().noun()));
    }
    return chosen;
  }

  private static void requireRoom(long rows) {
    Memory.require(
        Words.format("A table of %,d candidates", rows),
        rows * BYTES_A_ROW,
        "Or keep fewer per list, or choose diseases.");
  }

  private Table table(
      Network trained,
      Confirmations confirmations,
      Provenance.Builder provenance,
      Progress progress) {
    ListScorer scorer = new ListScorer(lookup.model(), per);
    int[] sample = UsualRanks.sample(trained, per);
    progress.report(0, "Finding usual ranks");
    List<Scores> sampled = scorer.score(sample, progress);
    UsualRanks usual = new UsualRanks(sampled);
    int members = sampled.get(0).members().size();
    provenance
        .fact(SAMPLE_FACT, Words.count(sample.length, per.noun()))
        .fact(
            RANGE_FACT,
            members > 1 ? "near ties and the model's " + members + " members" : "near ties only");
    Table.Builder table = Table.builder(COLUMNS);
    for (int from = 0; from < owners.length; from += scorer.batchSize()) {
      progress.report((double) from / owners.length, "Ranking candidates");
      int[] batch =
          Arrays.copyOfRange(owners, from, Math.min(owners.length, from + scorer.batchSize()));
      int[] rest = Arrays.stream(batch).filter(o -> Arrays.binarySearch(sample, o) < 0).toArray();
      Iterator<Scores> fresh = scorer.score(rest, progress).iterator();
      List<Scores> scores = new ArrayList<>();
      for (int owner : batch) {
        int place = Arrays.binarySearch(sample, owner);
        scores.add(place < 0 ? fresh.next() : sampled.get(place));
      }
      List<Listed> lists =
          Parallel.map(
              batch.length,
              k -> {
                progress.check();
                return list(batch[k], scores.get(k), usual);
              });
      for (int k = 0; k < batch.length; k++) {
        progress.check();
        Listed listed = lists.get(k);
        append(table, batch[k], listed, usual);
        confirmations.add(
            network.names(per).get(batch[k]),
            listed.list().candidates(),
            listed.open(),
            listed.confirmable());
      }
    }
    return table.build();
  }

  private Listed list(int owner, Scores scores, UsualRanks usual) {
    BitSet open = (BitSet) offered.clone();
    leftOut.forEach(cells -> Arrays.stream(cells.neighbours(per)[owner]).forEach(open::clear));
    if (settings.leaveOutImplied()) {
      offered.stream()
          .filter(
              node ->
                  per == Side.DISEASE ? kinship.implies(node, owner) : kinship.implies(owner, node))
          .forEach(open::clear);
    }
    BitSet confirmable = new BitSet();
    Arrays.stream(evidence.cells().neighbours(per)[owner])
        .filter(open::get)
        .forEach(confirmable::set);
    Shortlist list = Shortlist.of(scores, open, alphabetical, usual, settings);
    Support support = new Support(network.cells(), per, owner, kinship);
    String[] diseases = new String[list.candidates().length];
    String[] lncrnas = new String[diseases.length];
    Arrays.setAll(diseases, k -> support.describe(Side.DISEASE, list.candidates()[k]));
    Arrays.setAll(lncrnas, k -> support.describe(Side.LNCRNA, list.candidates()[k]));
    return new Listed(list, open.cardinality(), confirmable, diseases, lncrnas);
  }

  private void append(Table.Builder table, int owner, Listed listed, UsualRanks usual) {
    Shortlist list = listed.list();
    for (int k = 0; k < list.candidates().length; k++) {
      int candidate = list.candidates()[k];
      int lncrna = per == Side.DISEASE ? candidate : owner;
      int disease = per == Side.DISEASE ? owner : candidate;
      table
          .cell(network.diseases().get(disease))
          .cell(k + 1)
          .cell(network.lncrnas().get(lncrna))
          .cell(list.scores()[k])
          .cell(lookup.label(disease))
          .cell(lookup.id(disease))
          .cell(list.bestRanks()[k])
          .cell(list.worstRanks()[k])
          .cell(Math.round(usual.usual(candidate)))
          .cell(Math.round(list.specificities()[k] * 1000) / 1000f)
          .cell(usual.isGeneric(candidate) ? "yes" : "no")
          .cell(kinship.knownSubtypes(lncrna, disease))
          .cell(listed.diseases()[k])
          .cell(listed.lncrnas()[k])
          .cell(evidence.sources(lncrna, disease))
          .cell(evidence.pubmedIds(lncrna, disease));
    }
  }
}
