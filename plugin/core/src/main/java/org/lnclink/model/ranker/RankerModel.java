package org.lnclink.model.ranker;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.tuple.Pair;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Profiles;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.model.biology.BiologyIndex;
import org.lnclink.model.rank.UsualRanks;
import org.lnclink.model.ranker.biology.BiologyScorer;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.Importance;
import org.lnclink.model.ranker.source.RankerInputs;
import org.lnclink.model.ranker.source.diseases.Diseases;
import org.lnclink.names.Resolver;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

/** A trained Link Ranker. Its score is the mean of its members' scores. */
public final class RankerModel implements Model {
  /** The links that a disease expects where it has every linked lncRNA already. */
  private static final double LEAST_EXPECTED = 1e-3;

  private final HeadScorer scorer;
  private final @Nullable BiologyScorer biology;
  private final Provenance provenance;
  private final Additions additions;
  private final Network network;

  /** Of the whole genome, which takes longer to score for the sample than all else in a query. */
  private final @Nullable UsualRanks usual;

  /** For each lncRNA of the network, its position among those that the scorer knows, or ABSENT. */
  private final int[] positions;

  /** For each lncRNA of the network, its gene or ABSENT. */
  private final int[] genes;

  private final Map<Integer, float[]> shifts;

  RankerModel(
      HeadScorer scorer,
      @Nullable BiologyScorer biology,
      Provenance provenance,
      Additions additions,
      @Nullable UsualRanks usual) {
    this.usual = usual;
    this.scorer = scorer;
    this.biology = biology;
    this.provenance = provenance;
    this.additions = additions;
    Network widened = additions.widen(scorer.inputs().network(), scorer.inputs().diseases());
    network = biology == null ? widened : widened.withVocabulary(biology.index().vocabulary());
    positions = network.lncrnas().positionsIn(scorer.inputs().lncrnas().names());
    genes = network.lncrnas().list().stream().mapToInt(this::gene).toArray();
    shifts = additions.shifts(network);
  }

  private int gene(String lncrna) {
    return biology == null ? Names.ABSENT : biology.index().lncrna(lncrna);
  }

  private boolean isUnstudied(int gene) {
    return biology != null && biology.isUnstudied(gene);
  }

  Table importance(Progress progress) {
    Importance importance = new Importance();
    List<Importance.Feature> features =
        scorer.features(progress).groups().stream()
            .flatMap(
                group ->
                    group.names().stream().map(name -> new Importance.Feature(name, group.title())))
            .toList();
    scorer
        .heads()
        .stored()
        .forEach((task, head) -> importance.add(task.title, features, head.gains()));
    if (biology != null) {
      biology.addTo(importance);
    }
    return importance.table();
  }

  @Override
  public String name() {
    return "ranker";
  }

  @Override
  public Network network() {
    return network;
  }

  @Override
  public float[] score(int[] lncrnas, int[] diseases, Progress progress) {
    int[] counts = new int[network.diseases().size()];
    Arrays.stream(diseases).forEach(j -> counts[j]++);
    int[][] pairs = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
    for (int p = 0; p < diseases.length; p++) {
      pairs[diseases[p]][--counts[diseases[p]]] = p;
    }
    float[] scores = new float[lncrnas.length];
    Parallel.run(
        pairs.length,
        j -> {
          if (pairs[j].length > 0) {
            int[] own = Arrays.stream(pairs[j]).map(p -> lncrnas[p]).toArray();
            float[] column = mean(members(j, own, progress));
            for (int k = 0; k < own.length; k++) {
              scores[pairs[j][k]] = column[k];
            }
          }
        });
    return scores;
  }

  @Override
  public float[] scoreDisease(int disease, Progress progress) {
    return scoreDiseaseByMember(disease, progress).total();
  }

  @Override
  public Scores scoreDiseaseByMember(int disease, Progress progress) {
    float[][] members = members(disease, IntStream.range(0, positions.length).toArray(), progress);
    return new Scores(mean(members), List.of(members));
  }

  /** Each member's scores for some rows of one column. */
  private float[][] members(int column, int[] rows, Progress progress) {
    float[][] scores =
        biology == null
            ? scorer.score(
                disease(column), Arrays.stream(rows).map(i -> positions[i]).toArray(), progress)
            : withBiology(biology, column, rows, progress);
    float[] shift = shifts.get(column);
    for (int p = 0; shift != null && p < rows.length; p++) {
      for (float[] member : scores) {
        member[p] += shift[rows[p]];
      }
    }
    return scores;
  }

  /** Every linked lncRNA is scored too, since together they set the scale of the unstudied ones. */
  private float[][] withBiology(BiologyScorer added, int column, int[] rows, Progress progress) {
    Cells links = network.cells();
    int[] linked = links.linked(Side.LNCRNA);
    int[] asked =
        IntStream.range(0, rows.length).filter(p -> !isUnstudied(genes[rows[p]])).toArray();
    Disease disease = disease(column);
    float[][] base =
        scorer.score(
            disease,
            ArrayUtils.addAll(linked, Arrays.stream(asked).map(p -> positions[rows[p]]).toArray()),
            progress);
    float[][] scores = new float[base.length][rows.length];
    double[] expected = new double[base.length];
    for (int m = 0; m < base.length; m++) {
      expected[m] = LEAST_EXPECTED;
      for (int k = 0; k < linked.length; k++) {
        expected[m] +=
            links.contains(linked[k], column) ? 0 : 1 / (1 + StrictMath.exp(-base[m][k]));
      }
      for (int k = 0; k < asked.length; k++) {
        scores[m][asked[k]] = base[m][linked.length + k];
      }
    }
    added.add(
        network.diseases().get(column),
        disease,
        Arrays.stream(rows).map(i -> genes[i]).toArray(),
        expected,
        scores,
        progress);
    return scores;
  }

  private Disease disease(int index) {
    Diseases diseases = scorer.inputs().diseases();
    return index < diseases.size()
        ? diseases.get(index)
        : diseases.describe(network.diseases().get(index));
  }

  private static float[] mean(float[][] members) {
    float[] mean = new float[members[0].length];
    for (float[] member : members) {
      for (int p = 0; p < mean.length; p++) {
        mean[p] += member[p] / members.length;
      }
    }
    return mean;
  }

  /**
   * Adds the catalogue's lncRNAs, and the names that are like an lncRNA or disease that has links.
   */
  @Override
  public RankerModel including(Names lncrnas, Names diseases) {
    RankerInputs inputs = scorer.inputs();
    Predicate<String> knownLncrna =
        name -> {
          int position = inputs.lncrnas().names().indexOf(name);
          return isUnstudied(gene(name))
              || (position != Names.ABSENT && inputs.lncrnas().hasNeighbours(position));
        };
    Predicate<String> knownDisease =
        name -> inputs.isLikeAnyLinked(inputs.diseases().describe(name));
    return new RankerModel(
        scorer,
        biology,
        provenance,
        additions.and(
            added(lncrnas.missingFrom(network.lncrnas()), knownLncrna),
            added(diseases.missingFrom(network.diseases()), knownDisease),
            List.of()),
        usual);
  }

  private static List<String> added(List<String> asked, Predicate<String> known) {
    Set<String> keys = new HashSet<>();
    return asked.stream().filter(name -> known.test(name) && keys.add(Names.key(name))).toList();
  }

  @Override
  public RankerModel wholeGenome() {
    if (biology == null) {
      return this;
    }
    BitSet present = new BitSet();
    Arrays.stream(genes).filter(gene -> gene != Names.ABSENT).forEach(present::set);
    BiologyIndex index = biology.index();
    List<String> lacking =
        Arrays.stream(index.lncrnas())
            .filter(gene -> !present.get(gene))
            .mapToObj(index::name)
            .toList();
    return lacking.isEmpty() ? this : including(Names.of(lacking), Names.of());
  }

  @Override
  public Optional<BiologyIndex> biology() {
    return Optional.ofNullable(biology).map(BiologyScorer::index);
  }

  @Override
  public Optional<Model> withChanges(Profiles changes, String disease) {
    return Optional.of(
        new RankerModel(
            scorer,
            biology,
            Provenance.of("Own fold changes").read(provenance).read(changes).build(),
            additions.and(List.of(), List.of(), List.of(new OwnChanges(disease, changes))),
            null));
  }

  @Override
  public Optional<Model> refit(Network other, Progress progress) {
    Map<String, String> texts =
        new HashMap<>(Settings.texts(provenance.settings(RankerSettings.class).orElseThrow()));
    texts.put("members", "1");
    RankerSettings settings = Settings.of(RankerSettings.class, texts);
    RankerInputs inputs =
        new RankerInputs(
            other,
            scorer.inputs().lncrnas().on(other),
            scorer.inputs().diseases().on(other, progress));
    return Optional.of(
        LinkRanker.fit(
            inputs,
            biology().orElse(null),
            settings,
            Provenance.of(settings).read(other),
            progress));
  }

  @Override
  public RankerModel completed(Progress progress) {
    HeadScorer whole = scorer.completed(progress);
    RankerModel genome = new RankerModel(whole, biology, provenance, additions, null).wholeGenome();
    boolean widened = genome.network.lncrnas().size() > network.lncrnas().size();
    return new RankerModel(
        whole, biology, provenance, additions, widened ? genome.findUsualRanks(progress) : null);
  }

  private UsualRanks findUsualRanks(Progress progress) {
    int[] sample = UsualRanks.sample(network, Side.DISEASE);
    return UsualRanks.of(
        Parallel.map(sample.length, k -> scoreDiseaseByMember(sample[k], progress.quiet())),
        network.lncrnas());
  }

  @Override
  public Optional<UsualRanks> usualRanks() {
    return Optional.ofNullable(usual).filter(ranks -> ranks.areOf(network.lncrnas()));
  }

  @Override
  public Provenance provenance() {
    return provenance;
  }

  @Override
  public Fields fields() {
    Network trained = scorer.inputs().network();
    Fields fields =
        additions
            .addTo(scorer.fields())
            .put("provenance", provenance.fields())
            .put(
                "terms",
                Resolver.of(trained)
                    .answers(trained, biology().stream().flatMap(BiologyIndex::diseaseNames)));
    if (usual != null) {
      fields.put("usualRanks", usual.fields());
    }
    return biology == null ? fields : fields.put("biology", biology.fields(trained));
  }

  public static RankerModel from(Fields fields) {
    Provenance provenance = Provenance.from(fields.part("provenance"));
    RankerSettings settings = provenance.settings(RankerSettings.class).orElseThrow();
    Network network = RankerInputs.networkIn(fields);
    if (fields.has("terms")) {
      Resolver.of(network).recall(fields.part("terms"));
    }
    Additions additions = Additions.from(fields);
    if (!fields.has("biology")) {
      return new RankerModel(
          HeadScorer.from(fields, network, settings), null, provenance, additions, null);
    }
    // One places the diseases in the ontology while the other joins the genes.
    Fields biology = fields.part("biology");
    Pair<HeadScorer, BiologyIndex> parts =
        Parallel.both(
            () -> HeadScorer.from(fields, network, settings),
            () ->
                BiologyScorer.indexIn(biology, network, RankerInputs.ontologyIn(fields, network)));
    HeadScorer scorer = parts.getLeft();
    return new RankerModel(
        scorer,
        BiologyScorer.from(biology, scorer.inputs(), parts.getRight()),
        provenance,
        additions,
        fields.has("usualRanks") ? UsualRanks.from(fields.part("usualRanks")) : null);
  }
}
