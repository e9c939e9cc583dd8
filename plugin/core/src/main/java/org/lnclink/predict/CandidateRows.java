package org.lnclink.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.model.Model.Scores;
import org.lnclink.model.rank.UsualRanks;
import org.lnclink.names.Match;
import org.lnclink.predict.reason.Reasons;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Words;

/** Ranks each list's candidates, and writes them as rows with their reasons. */
final class CandidateRows {
  /** A row's cells and text, with room for the table to grow. */
  private static final int BYTES_A_ROW = 460;

  /** Further down a list of everything, the reasons from papers and biology are left out. */
  private static final int EXPLAINED = 100;

  private static final List<String> UNEXPLAINED = Collections.nCopies(Reasons.COLUMNS.size(), "");

  /**
   * One owner's list. The texts are its supporting links, and the further reasons of its first
   * rows.
   */
  record Listed(
      int owner,
      RankedList list,
      BitSet open,
      String[] diseases,
      String[] lncrnas,
      List<List<String>> reasons) {}

  private final Query query;
  private final Items items;
  private final Evidence evidence;
  private final DiseaseRelations relations;
  private final KnownLinks known;
  private final UsualRanks usual;
  private final CandidateSettings settings;
  private final int[] alphabetical;
  private final Reasons reasons;
  private final String[] geneIds;
  private final Table.Builder table = Table.builder(CandidateRanker.COLUMNS);
  private final Confirmations confirmations;

  CandidateRows(
      Query query,
      Items items,
      Evidence evidence,
      DiseaseRelations relations,
      KnownLinks known,
      UsualRanks usual,
      CandidateSettings settings) {
    this.query = query;
    this.items = items;
    this.evidence = evidence;
    this.relations = relations;
    this.known = known;
    this.usual = usual;
    this.settings = settings;
    confirmations = new Confirmations(settings.top());
    alphabetical = RankedList.alphabetical(query.network().names(items.per().other()));
    reasons = new Reasons(query.model());
    geneIds =
        query.network().lncrnas().list().stream()
            .map(
                name ->
                    StringUtils.defaultIfEmpty(query.resolver().geneId(name), reasons.geneId(name)))
            .toArray(String[]::new);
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
    return rank(owner, open, scores, settings.kept(open.cardinality()), settings.order());
  }

  Listed rank(int owner, BitSet open, Scores scores, int count, CandidateSettings.Order order) {
    RankedList list = RankedList.of(scores, open, alphabetical, usual, count, order);
    Support support = new Support(query.network().cells(), items.per(), owner, relations);
    String[] diseases = new String[list.candidates().length];
    String[] lncrnas = new String[diseases.length];
    List<List<String>> further = new ArrayList<>();
    boolean everything = items.offersAll(query.network());
    for (int k = 0; k < diseases.length; k++) {
      int candidate = list.candidates()[k];
      List<Support.Near> near = support.shown(Side.DISEASE, candidate);
      diseases[k] = support.describe(Side.DISEASE, near);
      lncrnas[k] = support.describe(Side.LNCRNA, support.shown(Side.LNCRNA, candidate));
      further.add(
          everything && k >= EXPLAINED
              ? UNEXPLAINED
              : reasons.of(
                  items.lncrna(owner, candidate),
                  items.disease(owner, candidate),
                  near.stream().mapToInt(Support.Near::node).toArray()));
    }
    return new Listed(owner, list, open, diseases, lncrnas, further);
  }

  void write(Listed listed, Table.Builder into) {
    Network network = query.network();
    RankedList list = listed.list();
    for (int k = 0; k < list.candidates().length; k++) {
      int candidate = list.candidates()[k];
      int lncrna = items.lncrna(listed.owner(), candidate);
      int disease = items.disease(listed.owner(), candidate);
      Match term = query.names(Side.DISEASE).match(disease);
      into.cell(network.diseases().get(disease))
          .cell(k + 1)
          .cell(network.lncrnas().get(lncrna))
          .cell(list.scores()[k])
          .cell(term.label())
          .cell(term.id())
          .cell(list.bestRanks()[k])
          .cell(list.worstRanks()[k])
          .cell(Math.round(usual.usual(candidate)))
          .cell(Math.round(list.specificities()[k] * 1000) / 1000f)
          .cell(list.specificities()[k] <= 0 ? "yes" : "no")
          .cell(known.subtypes(lncrna, disease))
          .cell(listed.diseases()[k])
          .cell(listed.lncrnas()[k])
          .cell(evidence.sources(lncrna, disease))
          .cell(evidence.pubmedIds(lncrna, disease))
          .cell(geneIds[lncrna]);
      listed.reasons().get(k).forEach(into::cell);
      into.cell(known.describe(lncrna, disease));
    }
  }

  String geneId(int lncrna) {
    return geneIds[lncrna];
  }

  void append(Listed listed) {
    write(listed, table);
    BitSet confirmable = new BitSet();
    Arrays.stream(evidence.cells().neighbours(items.per())[listed.owner()])
        .filter(listed.open()::get)
        .forEach(confirmable::set);
    confirmations.add(
        query.network().names(items.per()).get(listed.owner()),
        listed.list().candidates(),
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
