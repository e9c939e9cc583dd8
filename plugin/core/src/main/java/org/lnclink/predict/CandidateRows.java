package org.lnclink.predict;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.Model.Scores;
import org.lnclink.names.Match;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Words;

/** Ranks each list's candidates, and writes them as rows with their reasons. */
final class CandidateRows {
  /** A row's cells and text, with room for the table to grow. */
  private static final int BYTES_A_ROW = 420;

  /** One owner's list. The texts are its supporting links. */
  record Listed(int owner, Shortlist list, BitSet open, String[] diseases, String[] lncrnas) {}

  private final Query query;
  private final Items items;
  private final Evidence evidence;
  private final DiseaseRelations relations;
  private final UsualRanks usual;
  private final CandidateSettings settings;
  private final int[] alphabetical;
  private final Table.Builder table = Table.builder(CandidateRanker.COLUMNS);
  private final Confirmations confirmations;

  CandidateRows(
      Query query,
      Items items,
      Evidence evidence,
      DiseaseRelations relations,
      UsualRanks usual,
      CandidateSettings settings) {
    this.query = query;
    this.items = items;
    this.evidence = evidence;
    this.relations = relations;
    this.usual = usual;
    this.settings = settings;
    confirmations = new Confirmations(settings.top());
    Names names = query.network().names(items.per().other());
    alphabetical = new int[names.size()];
    List<Integer> sorted =
        IntStream.range(0, names.size()).boxed().sorted(Comparator.comparing(names::get)).toList();
    for (int place = 0; place < sorted.size(); place++) {
      alphabetical[sorted.get(place)] = place;
    }
  }

  static void requireRoom(Items items, CandidateSettings settings) {
    long rows = (long) items.owners().length * settings.kept(items.offered().cardinality());
    Memory.require(
        Words.format("A table of %,d candidates", rows),
        rows * BYTES_A_ROW,
        "Or keep fewer per list, or choose diseases.");
  }

  /** Several threads may rank at once. */
  Listed rank(int owner, BitSet open, Scores scores) {
    Shortlist list = Shortlist.of(scores, open, alphabetical, usual, settings);
    Support support = new Support(query.network().cells(), items.per(), owner, relations);
    String[] diseases = new String[list.candidates().length];
    String[] lncrnas = new String[diseases.length];
    Arrays.setAll(diseases, k -> support.describe(Side.DISEASE, list.candidates()[k]));
    Arrays.setAll(lncrnas, k -> support.describe(Side.LNCRNA, list.candidates()[k]));
    return new Listed(owner, list, open, diseases, lncrnas);
  }

  void append(Listed listed) {
    Network network = query.network();
    Shortlist list = listed.list();
    for (int k = 0; k < list.candidates().length; k++) {
      int candidate = list.candidates()[k];
      int lncrna = items.lncrna(listed.owner(), candidate);
      int disease = items.disease(listed.owner(), candidate);
      Match term = query.names(Side.DISEASE).match(disease);
      table
          .cell(network.diseases().get(disease))
          .cell(k + 1)
          .cell(network.lncrnas().get(lncrna))
          .cell(list.scores()[k])
          .cell(term.label())
          .cell(term.id())
          .cell(list.bestRanks()[k])
          .cell(list.worstRanks()[k])
          .cell(Math.round(usual.usual(candidate)))
          .cell(Math.round(list.specificities()[k] * 1000) / 1000f)
          .cell(usual.isGeneric(candidate) ? "yes" : "no")
          .cell(relations.knownSubtypes(lncrna, disease))
          .cell(listed.diseases()[k])
          .cell(listed.lncrnas()[k])
          .cell(evidence.sources(lncrna, disease))
          .cell(evidence.pubmedIds(lncrna, disease));
    }
    BitSet confirmable = new BitSet();
    Arrays.stream(evidence.cells().neighbours(items.per())[listed.owner()])
        .filter(listed.open()::get)
        .forEach(confirmable::set);
    confirmations.add(
        network.names(items.per()).get(listed.owner()),
        list.candidates(),
        listed.open().cardinality(),
        confirmable);
  }

  Table table() {
    return table.build();
  }

  Table confirmed() {
    return confirmations.table();
  }
}
