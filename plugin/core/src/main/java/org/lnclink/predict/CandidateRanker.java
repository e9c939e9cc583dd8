package org.lnclink.predict;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.predict.reason.Reasons;
import org.lnclink.provenance.Fact;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;

/** Lists the best unknown pairs of each disease or lncRNA, with the reasons for each. */
public final class CandidateRanker {
  public static final List<Column> COLUMNS =
      Stream.concat(
              Stream.of(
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
                  Column.text("pubmed_ids"),
                  Column.text("lncrna_id")),
              Reasons.COLUMNS.stream())
          .toList();

  public static final List<Column> CONFIRMED_COLUMNS =
      List.of(
          Column.text("name"),
          Column.integer("k"),
          Column.integer("candidates"),
          Column.integer("confirmed"),
          Column.number("share"),
          Column.number("share_by_chance"),
          Column.integer("confirmable"));

  public static final Fact<String> USUAL_RANK_FROM = Fact.text("usual rank from");
  public static final Fact<String> RANK_RANGE_FROM = Fact.text("rank range from");

  /** Why the short lists have no track record. */
  public static final Fact<String> NOT_CHECKED =
      Fact.text("short lists not checked on earlier links");

  private record Ranking(CandidateRows.Listed candidates, List<CandidateRows.Listed> shortlists) {}

  private CandidateRanker() {}

  /**
   * Chooses the candidates among the items, scores them and ranks them.
   *
   * @param ontology takes the place of the model's own
   * @param evidence other networks, whose links confirm candidates
   */
  public static Candidates rank(
      Model model,
      @Nullable Ontology ontology,
      List<Network> evidence,
      CandidateSettings settings,
      Progress progress) {
    Provenance.Builder provenance = Provenance.of(settings).read(model);
    if (ontology != null) {
      provenance.read(ontology);
    }
    Query query = Query.of(model, ontology, settings.lncrnas(), settings.diseases());
    if (query.resolver().ontology() == null && settings.leaveOutImplied()) {
      throw new InputException("Leaving out pairs that follow from a subtype needs an ontology.");
    }
    Items items = Items.chosen(query, settings, provenance);
    CandidateRows.requireRoom(items, settings);
    Evidence confirming = new Evidence(query, evidence, provenance);
    DiseaseRelations relations = new DiseaseRelations(query, items.diseases(), progress.quiet());

    OpenPairs open = new OpenPairs(items, query.network().cells(), confirming, relations, settings);
    TrackRecord record = TrackRecord.NONE;
    if (!items.offersAll(query.network())) {
      provenance.fact(NOT_CHECKED, "they hold only the names that were asked for");
    } else if (settings.shortlist() > 0 && settings.checkShortlists()) {
      record = TrackRecord.of(model, ontology, settings, provenance, progress.part(0, 0.5));
    } else {
      provenance.fact(NOT_CHECKED, "the check is turned off");
    }
    ScoredLists lists =
        new ScoredLists(
            query.model(), model.network(), items.per(), provenance, progress.part(0.5, 0.55));
    CandidateRows rows =
        new CandidateRows(query, items, confirming, relations, lists.usual(), settings);
    Shortlists shortlists =
        new Shortlists(
            rows,
            new ListPools(query, items.per(), lists.usual()),
            record,
            query.network().names(items.per()),
            settings.shortlist());
    lists.forEach(
        items.owners(),
        (owner, scores) -> {
          BitSet candidates = open.of(owner);
          return new Ranking(
              rows.rank(owner, candidates, scores), shortlists.rank(owner, candidates, scores));
        },
        ranking -> {
          rows.append(ranking.candidates());
          shortlists.append(ranking.shortlists());
        },
        progress.part(0.55, 1));

    Table table = rows.table();
    Table confirmed = rows.confirmed();
    provenance.fact("candidates", table.size());
    if (table.size() == 0) {
      provenance.warn("There are no candidates: every chosen pair is known or left out.");
    } else if (!evidence.isEmpty() && !settings.leaveOutConfirmed() && confirmed.size() == 0) {
      provenance.warn(
          Words.format(
              "The evidence has no new link for any chosen %s, so it cannot confirm a candidate.",
              settings.per().noun()));
    }
    for (Confirmations.Pooled pooled : Confirmations.pooled(confirmed)) {
      provenance.fact(
          "confirmed in the top " + pooled.k(), pooled.confirmed() + " of " + pooled.candidates());
    }
    return new Candidates(
        table,
        confirmed,
        shortlists.table(),
        model.name(),
        model.network().withVocabulary(query.resolver().vocabulary()),
        settings,
        provenance.build());
  }

  /**
   * Refuses a chosen disease that is in neither the network nor the ontology, so that a misspelling
   * shows before a model is trained. Not for a model that also knows a similarity's diseases.
   */
  public static void requireDiseases(
      Network network, @Nullable Ontology ontology, CandidateSettings settings) {
    Query query = Query.of(DegreeProduct.of(network), ontology, List.of(), List.of());
    settings.diseases().stream()
        .filter(name -> query.resolver().term(name) == Names.ABSENT)
        .forEach(name -> query.require(Side.DISEASE, name));
  }
}
