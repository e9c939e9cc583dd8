package org.lnclink.predict;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.data.biology.Profiles;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.biology.ProfileReader;
import org.lnclink.io.biology.ProfileSettings;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.names.NameIndex;
import org.lnclink.names.Resolver;
import org.lnclink.predict.reason.Reasons;
import org.lnclink.provenance.Fact;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;
import org.lnclink.settings.Settings;

/** Lists the best unknown pairs of each disease or lncRNA, with the reasons for each. */
public final class CandidateRanker {
  public static final List<Column> COLUMNS =
      Stream.of(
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
              Reasons.COLUMNS.stream(),
              Stream.of(Column.text("known_as")))
          .flatMap(columns -> columns)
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

  /** The pairs that are no link, and were left out because they are known in another form. */
  public static final Fact<Integer> LEFT_OUT =
      Fact.count("left out as known under another name, subtype or spelling");

  /**
   * @param all every candidate, where the user's own list needs them
   */
  private record Ranking(
      CandidateRows.Listed candidates,
      List<CandidateRows.Listed> shortlists,
      CandidateRows.@Nullable Listed all,
      float[] scores) {}

  private CandidateRanker() {}

  /** Ranks every name that the model knows, or those that the settings choose. */
  public static Candidates rank(
      Model model,
      @Nullable Ontology ontology,
      List<Network> evidence,
      CandidateSettings settings,
      Progress progress) {
    return rank(model, ontology, evidence, null, settings, progress);
  }

  /**
   * Chooses the candidates among the items, scores them and ranks them.
   *
   * @param ontology takes the place of the model's own
   * @param evidence other networks, whose links confirm candidates
   * @param hits the user's own list, to which the candidates are then limited
   */
  public static Candidates rank(
      Model model,
      @Nullable Ontology ontology,
      List<Network> evidence,
      @Nullable HitList hits,
      CandidateSettings settings,
      Progress progress) {
    Provenance.Builder provenance = Provenance.of(settings).read(model);
    if (ontology != null) {
      provenance.read(ontology);
    }
    Query query =
        Query.of(
            withChanges(model, hits, settings, provenance, progress).wholeGenome(),
            ontology,
            hits == null ? settings.lncrnas() : hits.names(),
            settings.diseases());
    Items chosen = Items.chosen(query, settings, provenance);
    AmongTable among =
        hits == null ? null : new AmongTable(hits, query, chosen.owners().length, provenance);
    Items items = among == null ? chosen : chosen.among(among.offered());
    CandidateRows.requireRoom(items, settings);
    Evidence confirming = new Evidence(query, evidence, provenance);
    DiseaseRelations relations = new DiseaseRelations(query, items.diseases(), progress.quiet());

    KnownLinks known = new KnownLinks(query, settings.leaveOutConfirmed() ? evidence : List.of());
    OpenPairs open = new OpenPairs(items, query.network().cells(), confirming, known, settings);
    TrackRecord record = TrackRecord.NONE;
    if (among != null || !items.offersAll(query.network())) {
      provenance.fact(NOT_CHECKED, "they hold only the names that were asked for");
    } else if (settings.shortlist() > 0 && settings.checkShortlists()) {
      Set<String> asked =
          Arrays.stream(items.owners())
              .mapToObj(query.network().names(items.per())::get)
              .collect(Collectors.toSet());
      record = TrackRecord.of(model, asked, ontology, settings, provenance, progress.part(0, 0.5));
    } else {
      provenance.fact(NOT_CHECKED, "the check is turned off");
    }
    ScoredLists lists =
        new ScoredLists(
            query.model(), model.network(), items.per(), provenance, progress.part(0.5, 0.55));
    CandidateRows rows =
        new CandidateRows(query, items, confirming, relations, known, lists.usual(), settings);
    Shortlists shortlists =
        new Shortlists(
            rows,
            new ListPools(query, items.per(), lists.usual()),
            record,
            query.network().names(items.per()),
            settings.shortlist());
    LongAdder leftOut = new LongAdder();
    lists.forEach(
        items.owners(),
        (owner, scores) -> {
          BitSet candidates = open.of(owner);
          leftOut.add(open.leftOut(owner, candidates));
          return new Ranking(
              rows.rank(owner, candidates, scores),
              shortlists.rank(owner, candidates, scores),
              among == null
                  ? null
                  : rows.rank(
                      owner, candidates, scores, candidates.cardinality(), settings.order()),
              scores.total());
        },
        ranking -> {
          rows.append(ranking.candidates());
          shortlists.append(ranking.shortlists());
          if (among != null && ranking.all() != null) {
            among.append(ranking.all(), ranking.scores(), rows, known);
          }
        },
        progress.part(0.55, 1));

    Table table = rows.table();
    Table confirmed = rows.confirmed();
    provenance.fact("candidates", table.size()).fact(LEFT_OUT, leftOut.intValue());
    describe(
        table,
        confirmed,
        !evidence.isEmpty() && !settings.leaveOutConfirmed(),
        query.noun(settings.per()),
        provenance);
    return new Candidates(
        table,
        confirmed,
        shortlists.table(),
        among == null ? Table.builder(AmongTable.ADDED).build() : among.table(),
        model.name(),
        model.network().withVocabulary(query.resolver().vocabulary()),
        settings,
        provenance.build());
  }

  private static void describe(
      Table table,
      Table confirmed,
      boolean confirming,
      String owner,
      Provenance.Builder provenance) {
    if (table.size() == 0) {
      provenance.warn(
          Severity.SERIOUS, "There are no candidates: every chosen pair is known or left out.");
    } else if (confirming && confirmed.size() == 0) {
      provenance.warn(
          Words.format(
              "The evidence has no new link for any chosen %s, so it cannot confirm a candidate.",
              owner));
    }
    for (Confirmations.Pooled pooled : Confirmations.pooled(confirmed)) {
      provenance.fact(
          "confirmed in the top " + pooled.k(), pooled.confirmed() + " of " + pooled.candidates());
    }
  }

  private static Model withChanges(
      Model model,
      @Nullable HitList hits,
      CandidateSettings settings,
      Provenance.Builder provenance,
      Progress progress) {
    if (!settings.amongChanges()) {
      return model;
    }
    if (hits == null) {
      throw new InputException(
          "There is no list of yours whose fold changes could count (candidates.amongChanges).");
    }
    Profiles changes =
        ProfileReader.read(
            hits.table(),
            Settings.of(ProfileSettings.class, "geneColumn=" + settings.amongColumn()),
            progress.quiet());
    if (changes.measure() != Profiles.Measure.CHANGE) {
      throw InputException.of(
          "%s: it has no column of fold changes, such as log2FoldChange or logFC (candidates.amongChanges).",
          hits.table().name());
    }
    provenance.read(changes);
    return model
        .withChanges(changes, settings.diseases().get(0))
        .orElseThrow(
            () ->
                InputException.of(
                    "The %s model has not learned what a fold change means, so yours cannot count (candidates.amongChanges). Train the Link Ranker with profiles of fold changes, such as those of TCGA.",
                    model.name()));
  }

  /**
   * Refuses all the chosen names that a model will not know, before it is trained.
   *
   * @param described genes that the network may lack, and of which something else is known
   */
  public static void requireNames(
      Network network, List<String> described, Trainer trainer, CandidateSettings settings) {
    Query query = Query.of(DegreeProduct.of(network), null, List.of(), List.of());
    Resolver resolver = query.resolver();
    NameIndex others =
        NameIndex.of(
            resolver,
            Side.LNCRNA,
            Names.of(settings.lncrnas().isEmpty() ? Set.of() : new LinkedHashSet<>(described)));
    BiPredicate<Side, String> isNew =
        (side, name) ->
            trainer.scoresNewNames()
                && (side == Side.DISEASE
                    ? resolver.term(name) != Names.ABSENT
                    : others.find(name).length > 0 && !resolver.isCoding(name));
    query.requireAll(
        side -> settings.chosen(side).stream().filter(name -> !isNew.test(side, name)).toList(),
        trainer.name());
  }
}
