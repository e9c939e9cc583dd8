package org.lnclink.model.ranker.biology;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.BiologyValue;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.data.biology.GeneCatalogue.Biotype;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;
import org.lnclink.model.biology.BiologyIndex;
import org.lnclink.model.biology.DiseaseGenes;
import org.lnclink.model.biology.GeneProfiles;
import org.lnclink.model.ranker.RankerSettings;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.Importance;
import org.lnclink.model.ranker.source.RankerInputs;
import org.lnclink.model.ranker.source.biology.BiologyGroup;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;
import org.lnclink.store.Store;

/** Adds what biology says to the scores that come from links. */
public final class BiologyScorer {
  /** The share of the match that a linked lncRNA gets, whose links already say some of it. */
  private static final float LINKED_SHARE = 0.5f;

  private final BiologyIndex index;
  private final LinkedGenes linked;
  private final int[] linkedGenes;
  private final BitSet hasLink = new BitSet();
  private final List<BiologyGroup> groups;
  private final FirstLinkHead first;
  private final MatchHead match;
  private final double ratio;

  private BiologyScorer(
      BiologyIndex index,
      LinkedGenes linked,
      List<BiologyGroup> groups,
      FirstLinkHead first,
      MatchHead match,
      double ratio) {
    this.index = index;
    this.linked = linked;
    this.groups = groups;
    this.first = first;
    this.match = match;
    this.ratio = ratio;
    linkedGenes = linked.genes();
    Arrays.stream(linkedGenes).forEach(hasLink::set);
  }

  /**
   * @param later whether the other heads look for later links
   */
  public static BiologyScorer train(
      RankerInputs inputs,
      BiologyIndex index,
      boolean later,
      int members,
      RankerSettings settings,
      Progress progress) {
    LinkedGenes linked = new LinkedGenes(inputs, index);
    List<BiologyGroup> groups = BiologyGroup.of(index, linked.genes());
    progress.report(0, "Learning which lncRNAs get a first link");
    FirstLinkHead first =
        FirstLinkHead.train(
            groups, index.lncrnas(), linked.uptake(), members, settings, progress.quiet());
    progress.report(0.5, "Learning which disease biology points to");
    MatchHead match = MatchHead.train(groups, linked, settings.seed(), progress);
    return new BiologyScorer(index, linked, groups, first, match, linked.firstLinkRatio(later));
  }

  public BiologyIndex index() {
    return index;
  }

  /** Whether this is a catalogue lncRNA without a link, which biology alone scores. */
  public boolean isUnstudied(int gene) {
    return index.is(gene, Biotype.LNCRNA) && !hasLink.get(gene);
  }

  /** Reports how well the tables cover the network. */
  public void describe(Network network, Provenance.Builder made) {
    index.tables().tables().forEach(made::read);
    index
        .tables()
        .catalogue()
        .ifPresent(
            catalogue -> {
              long found = covered(gene -> index.is(gene, Biotype.LNCRNA), catalogue, made);
              if (found < FirstLinkHead.FEWEST) {
                made.warn(
                    Severity.SERIOUS,
                    Words.format(
                        "The gene catalogue has only %s with a link, too few to learn which others will get one.",
                        Words.count(found, "lncRNA")));
              }
            });
    for (GeneProfiles table : index.profiles()) {
      covered(gene -> table.row(gene) != null, table.table(), made);
      long served =
          network.diseases().list().stream()
              .filter(name -> table.columns(name).columns().length > 0)
              .count();
      made.fact("diseases served by " + table.table().title(), served);
      if (served == 0) {
        made.warn(
            Words.format(
                "No column of %s is tied to a disease of the network, so it only describes lncRNAs. Tie some under Diseases of columns (profiles.diseases).",
                table.table().title()));
      }
    }
    index
        .partners()
        .forEach(table -> covered(gene -> table.of(gene).length > 0, table.table(), made));
    for (DiseaseGenes table : index.diseaseGenes()) {
      long served =
          network.diseases().list().stream().filter(name -> !table.genesOf(name).isEmpty()).count();
      made.fact("diseases served by " + table.table().title(), served)
          .fact("pairs about lncRNAs left out of " + table.table().title(), table.leftOut());
      if (served == 0) {
        made.warn(
            Words.format(
                "%s has none of the network's diseases. An ontology joins their names and ids.",
                table.table().title()));
      }
    }
  }

  private long covered(IntPredicate has, BiologyValue table, Provenance.Builder made) {
    long found = Arrays.stream(linkedGenes).filter(has).count();
    made.fact("linked lncRNAs in " + table.title(), found);
    if (found == 0) {
      made.warn(
          Words.format(
              "%s has none of the linked lncRNAs, so nothing is learned from it. A gene catalogue joins symbols to ids.",
              table.title()));
    }
    return found;
  }

  /**
   * Brings biology into each member's scores for one disease. Unstudied lncRNAs together expect
   * {@code ratio} times as many links as the linked ones do, which puts both on one scale.
   *
   * @param genes for each score, its lncRNA's gene or ABSENT
   * @param expected for each member, the sum of the chances of the linked lncRNAs' unknown pairs
   */
  public void add(
      String name,
      Disease disease,
      int[] genes,
      double[] expected,
      float[][] scores,
      Progress progress) {
    progress.check();
    MatchColumn column = new MatchColumn(groups, linked.of(name, disease), linkedGenes);
    float[] values = new float[match.weights().length];
    double[] levels = Arrays.stream(expected).map(sum -> StrictMath.log(ratio * sum)).toArray();
    for (int p = 0; p < genes.length; p++) {
      if (genes[p] != Names.ABSENT) {
        float lift = match.score(column.write(genes[p], values));
        boolean unstudied = isUnstudied(genes[p]);
        for (int m = 0; m < scores.length; m++) {
          scores[m][p] =
              unstudied
                  ? (float) levels[m] + first.shares()[m][genes[p]] + lift
                  : scores[m][p] + LINKED_SHARE * lift;
        }
      }
    }
  }

  /** A match feature's importance is its squared weight. */
  public void addTo(Importance importance) {
    importance.add("first links", features(BiologyGroup::traitNames), first.gains());
    importance.add(
        "match with the disease",
        features(BiologyGroup::matchNames),
        Arrays.stream(match.weights()).map(weight -> weight * weight).toArray());
  }

  private List<Importance.Feature> features(Function<BiologyGroup, List<String>> names) {
    return groups.stream()
        .flatMap(
            group ->
                names.apply(group).stream()
                    .map(name -> new Importance.Feature(name, group.title())))
        .toList();
  }

  /** The catalogue that the network carries is not stored again. */
  public Fields fields(Network network) {
    GeneCatalogue carried = network.vocabulary().catalogue();
    return new Fields()
        .putParts(
            "tables",
            index.tables().tables().stream()
                .map(table -> table.equals(carried) ? new Fields() : Store.fields(table))
                .toList())
        .put("first", first.fields())
        .put("match", match.fields())
        .put("ratio", ratio);
  }

  /** The stored tables, joined again. */
  public static BiologyIndex indexIn(Fields fields, Network network, @Nullable Ontology ontology) {
    Biology biology =
        new Biology(
            fields.parts("tables").stream()
                .map(
                    part ->
                        part.entries().isEmpty()
                            ? Objects.requireNonNull(network.vocabulary().catalogue())
                            : Store.value(part, BiologyValue.class))
                .toList());
    return BiologyIndex.of(biology, network, ontology);
  }

  public static BiologyScorer from(Fields fields, RankerInputs inputs, BiologyIndex index) {
    LinkedGenes linked = new LinkedGenes(inputs, index);
    List<BiologyGroup> groups = BiologyGroup.of(index, linked.genes());
    return new BiologyScorer(
        index,
        linked,
        groups,
        FirstLinkHead.from(fields.part("first")),
        MatchHead.from(fields.part("match"), MatchColumn.width(groups)),
        fields.number("ratio"));
  }
}
