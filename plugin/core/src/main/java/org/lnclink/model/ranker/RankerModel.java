package org.lnclink.model.ranker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Network;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.model.Model;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.source.RankerInputs;
import org.lnclink.model.ranker.source.diseases.Diseases;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/** A trained Link Ranker. Its score is the mean of its members' scores. */
public final class RankerModel implements Model {
  private final HeadScorer scorer;
  private final Provenance provenance;
  private final List<String> addedLncrnas;
  private final List<String> addedDiseases;
  private final Network network;

  /** For each lncRNA of the network, its position among those that the scorer knows. */
  private final int[] positions;

  RankerModel(
      HeadScorer scorer,
      Provenance provenance,
      List<String> addedLncrnas,
      List<String> addedDiseases) {
    this.scorer = scorer;
    this.provenance = provenance;
    this.addedLncrnas = addedLncrnas;
    this.addedDiseases = addedDiseases;
    Network trained = scorer.inputs().network();
    network = addedLncrnas.isEmpty() && addedDiseases.isEmpty() ? trained : widened(trained);
    positions = network.lncrnas().positionsIn(scorer.inputs().lncrnas().names());
  }

  private Network widened(Network trained) {
    Names lncrnas = Names.of(concat(trained.lncrnas().list(), addedLncrnas));
    Names diseases = Names.of(concat(trained.diseases().list(), addedDiseases));

    return new Network(
            new Links(lncrnas, diseases, trained.links().on(lncrnas, diseases)),
            concat(
                trained.termIds(),
                addedDiseases.stream().map(scorer.inputs().diseases()::termId).toList()),
            IntStream.range(0, trained.cells().size()).mapToObj(trained::papers).toList(),
            trained.reserved(),
            trained.provenance())
        .withVocabulary(trained.vocabulary());
  }

  private static List<String> concat(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  HeadScorer scorer() {
    return scorer;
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
            int[] own = Arrays.stream(pairs[j]).map(p -> positions[lncrnas[p]]).toArray();
            float[] column = mean(scorer.score(disease(j), own, progress));
            for (int k = 0; k < own.length; k++) {
              scores[pairs[j][k]] = column[k];
            }
          }
        });
    return scores;
  }

  @Override
  public float[] scoreDisease(int disease, Progress progress) {
    return mean(scorer.score(disease(disease), positions, progress));
  }

  @Override
  public Scores scoreDiseaseByMember(int disease, Progress progress) {
    float[][] members = scorer.score(disease(disease), positions, progress);
    return new Scores(mean(members), List.of(members));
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

  /** Adds the names that are like at least one lncRNA or disease that has links. */
  @Override
  public RankerModel including(Names lncrnas, Names diseases) {
    RankerInputs inputs = scorer.inputs();
    Predicate<String> hasNeighbours =
        name -> {
          int position = inputs.lncrnas().names().indexOf(name);
          return position != Names.ABSENT && inputs.lncrnas().hasNeighbours(position);
        };
    Predicate<String> canBeScored =
        name -> inputs.isLikeAnyLinked(inputs.diseases().describe(name));
    return new RankerModel(
        scorer,
        provenance,
        added(addedLncrnas, lncrnas.missingFrom(network.lncrnas()), hasNeighbours),
        added(addedDiseases, diseases.missingFrom(network.diseases()), canBeScored));
  }

  private static List<String> added(
      List<String> before, List<String> asked, Predicate<String> known) {
    List<String> added = new ArrayList<>(before);
    Set<String> keys = new HashSet<>();
    asked.stream()
        .filter(name -> known.test(name) && keys.add(Names.key(name)))
        .forEach(added::add);
    return List.copyOf(added);
  }

  @Override
  public RankerModel completed(Progress progress) {
    return new RankerModel(scorer.completed(progress), provenance, addedLncrnas, addedDiseases);
  }

  @Override
  public Provenance provenance() {
    return provenance;
  }

  @Override
  public Fields fields() {
    return scorer
        .fields()
        .putTexts("addedLncrnas", addedLncrnas)
        .putTexts("addedDiseases", addedDiseases)
        .put("provenance", provenance.fields());
  }

  public static RankerModel from(Fields fields) {
    Provenance provenance = Provenance.from(fields.part("provenance"));
    return new RankerModel(
        HeadScorer.from(fields, provenance.settings(RankerSettings.class).orElseThrow()),
        provenance,
        fields.texts("addedLncrnas"),
        fields.texts("addedDiseases"));
  }
}
