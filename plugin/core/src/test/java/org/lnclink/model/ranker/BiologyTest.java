package org.lnclink.model.ranker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Rows;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.data.biology.GeneCatalogue.Biotype;
import org.lnclink.data.biology.GeneCatalogue.Entry;
import org.lnclink.data.biology.GeneDiseases;
import org.lnclink.data.biology.Locus;
import org.lnclink.data.biology.Partners;
import org.lnclink.data.biology.Profiles;
import org.lnclink.data.biology.Profiles.Condition;
import org.lnclink.data.biology.Profiles.Measure;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.model.Model;
import org.lnclink.model.biology.BiologyIndex;
import org.lnclink.model.biology.GeneProfiles;
import org.lnclink.model.biology.Tied;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.source.biology.BiologyGroup;
import org.lnclink.model.ranker.source.biology.StudiedGenes;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Stored;
import org.lnclink.testing.Texts;
import org.lnclink.testing.Threads;

/**
 * A made-up genome in which expression decides who is studied, and fold changes for which disease.
 */
class BiologyTest {
  private static final int GENES = 600;
  private static final int DISEASES = 8;
  private static final int LINKED = 150;
  private static final RankerSettings QUICK =
      Settings.of(RankerSettings.class, "rounds=10", "members=1", "trees=30", "steps=50");

  /**
   * Genes 0 to 299 are expressed, and the first half of those have links. Gene g changes in disease
   * g mod 8.
   */
  private static final Network NETWORK = network();

  private static final Ontology ONTOLOGY = ontology();
  private static final LinkRanker.Result TRAINED = train(biology(name -> name));
  private static final Model GENOME = TRAINED.model().wholeGenome();

  private static Network network() {
    SplittableRandom random = new SplittableRandom(1);
    Cells.Builder links = Cells.builder(LINKED, DISEASES);
    IntStream.range(0, LINKED)
        .forEach(
            g ->
                links
                    .add(g, g % DISEASES)
                    .add(g, g % 3 == 0 ? random.nextInt(DISEASES) : g % DISEASES));
    return Samples.network(links.build());
  }

  private static Ontology ontology() {
    List<Ontology.Term> terms = new ArrayList<>(List.of(Ontology.Term.of("root", "")));
    IntStream.range(0, DISEASES).forEach(j -> terms.add(Ontology.Term.of("D" + j, "", 0)));
    terms.add(Ontology.Term.of("subtype", "", 1));
    terms.add(Ontology.Term.of("twig", "", DISEASES + 1));
    terms.add(Ontology.Term.of("sister", "", DISEASES + 1));
    return new Ontology(terms, Samples.made());
  }

  private static String id(int gene) {
    return Words.format("ENSG%011d", gene);
  }

  /**
   * @param rename gives the symbols of genes without links
   */
  private static GeneCatalogue catalogue(UnaryOperator<String> rename) {
    List<Entry> genes = new ArrayList<>();
    for (int g = 0; g < GENES; g++) {
      genes.add(
          new Entry(
              g < LINKED ? "L" + g : rename.apply("L" + g),
              id(g),
              Biotype.LNCRNA,
              g < 10 ? new Locus("1", 200_000 * g, 200_000 * g + 900, 1) : Locus.UNKNOWN,
              List.of(),
              List.of(),
              List.of("alias-" + g)));
    }
    genes.add(
        new Entry(
            "FAR",
            id(900),
            Biotype.CODING,
            new Locus("1", 70_000, 100_000, 1),
            List.of(),
            List.of(),
            List.of()));
    genes.add(
        new Entry(
            "LONG",
            id(901),
            Biotype.CODING,
            new Locus("1", 190_000, 390_000, -1),
            List.of(),
            List.of(),
            List.of()));
    genes.add(
        new Entry(
            "INSIDE",
            id(902),
            Biotype.CODING,
            new Locus("1", 210_000, 220_000, 1),
            List.of(),
            List.of(),
            List.of()));
    return new GeneCatalogue("genes", genes, Samples.made());
  }

  private static Profiles profiles(
      String title,
      Measure measure,
      List<String> headers,
      ToDoubleBiFunction<Integer, Integer> value) {
    float[][] values = new float[GENES][headers.size()];
    for (int cell = 0; cell < GENES * headers.size(); cell++) {
      values[cell % GENES][cell / GENES] = (float) value.applyAsDouble(cell % GENES, cell / GENES);
    }
    return new Profiles(
        title,
        measure,
        IntStream.range(0, GENES).mapToObj(g -> id(g) + ".7").toList(),
        headers.stream().map(header -> new Condition(header, List.of(header))).toList(),
        values,
        Samples.made());
  }

  private static Biology biology(UnaryOperator<String> rename) {
    SplittableRandom random = new SplittableRandom(2);
    return Samples.biology(
        catalogue(rename),
        profiles(
            "tissues",
            Measure.EXPRESSION,
            List.of("here", "there"),
            (g, c) -> random.nextDouble(g < 2 * LINKED ? 100 : 2)),
        profiles(
            "changes",
            Measure.CHANGE,
            NETWORK.diseases().list(),
            (g, c) -> g % DISEASES == c ? 2 : Double.NaN));
  }

  private static LinkRanker.Result train(Biology biology) {
    return LinkRanker.train(NETWORK, ONTOLOGY, List.of(), biology, QUICK, Progress.NONE);
  }

  private static GeneDiseases geneDiseases(String disease, String... genes) {
    Cells.Builder pairs = Cells.builder(genes.length, 1);
    IntStream.range(0, genes.length).forEach(g -> pairs.add(g, 0));
    return new GeneDiseases(
        "known", List.of(genes), List.of(disease), List.of(""), pairs.build(), Samples.made());
  }

  private static List<Integer> bestUnlinked(Model model, int disease, int count) {
    float[] scores = model.scoreDisease(disease, Progress.NONE);
    return IntStream.range(LINKED, GENES)
        .boxed()
        .sorted(Comparator.comparingDouble(g -> -scores[g]))
        .limit(count)
        .toList();
  }

  @Test
  void unlinkedLncrnasLeadWhereTheyAreExpressedAndChanged() {
    assertThat(GENOME.network().lncrnas().size()).isEqualTo(GENES);
    for (int disease : new int[] {0, 5}) {
      assertThat(bestUnlinked(GENOME, disease, 10))
          .allMatch(g -> g < 2 * LINKED && g % DISEASES == disease);
    }
  }

  @Test
  void aColumnServesSubtypesBroaderTermsAndCloseRelatives() {
    assertThat(bestUnlinked(GENOME.including(Names.of(), Names.of("twig")), DISEASES, 10))
        .allMatch(g -> g % DISEASES == 0);
    GeneProfiles table =
        BiologyIndex.of(
                Samples.biology(profiles("p", Measure.CHANGE, List.of("D1", "twig"), (g, c) -> 1)),
                NETWORK,
                ONTOLOGY)
            .profiles()
            .get(0);
    assertThat(Stream.of("twig", "subtype", "sister").map(table::columns))
        .allMatch(tied -> Arrays.equals(tied.columns(), new int[] {1}))
        .extracting(Tied::closeness)
        .containsExactly(Tied.Closeness.SAME, Tied.Closeness.BROADER, Tied.Closeness.RELATIVE);
    assertThat(table.columns("D2").columns()).isEmpty();
    assertThat(table.columns("root").columns()).isEmpty();
  }

  @Test
  void theCatalogueIsTakenUnderAnyNameButNotItsCodingGenes() {
    Model wide =
        TRAINED
            .model()
            .including(Names.of("alias-200", id(201) + ".3", "LONG", "unheard of"), Names.of());
    assertThat(wide.network().lncrnas().size()).isEqualTo(LINKED + 2);
    float[] whole = GENOME.scoreDisease(1, Progress.NONE);
    assertThat(wide.scoreDisease(1, Progress.NONE)).endsWith(whole[200], whole[201]);
    assertThat(wide.wholeGenome().network().lncrnas().size()).isEqualTo(GENES);
    assertThat(GENOME.score(new int[] {400, 7}, new int[] {1, 1}, Progress.NONE))
        .containsExactly(whole[400], whole[7]);
  }

  @Test
  void namesChangeNoScore() {
    assertThat(train(biology(name -> "")).model().wholeGenome().scoreDisease(2, Progress.NONE))
        .isEqualTo(GENOME.scoreDisease(2, Progress.NONE));
  }

  @Test
  void rowsAboutLncrnasInGeneDiseasesChangeNothing() {
    List<float[]> scores =
        Stream.of(
                geneDiseases("D3", "LONG"), geneDiseases("D3", "LONG", "L3", "alias-500", id(501)))
            .map(
                known ->
                    train(
                        new Biology(
                            Stream.concat(biology(name -> name).tables().stream(), Stream.of(known))
                                .toList())))
            .map(result -> result.model().wholeGenome().scoreDisease(3, Progress.NONE))
            .toList();
    assertThat(scores.get(1)).isEqualTo(scores.get(0));
  }

  @Test
  void aMicroRnaIsOneGeneUnderEachSpelling() {
    Partners partners =
        new Partners(
            "p",
            List.of("L1"),
            List.of("hsa-miR-9-5p", "hsa-miR-92a-3p"),
            Cells.builder(1, 2).add(0, 0).add(0, 1).build(),
            Samples.made());
    for (String spelling : List.of("hsa-mir-9-1", "MIR9-2", "miR-9")) {
      BiologyIndex index =
          BiologyIndex.of(
              Samples.biology(partners, geneDiseases("subtype", spelling, "L1")),
              NETWORK,
              ONTOLOGY);
      for (String disease : List.of("D0", "twig")) {
        assertThat(index.genesOf(disease).stream())
            .containsExactly(index.partners().get(0).gene(0));
      }
    }
  }

  @Test
  void theNearestCodingGeneMayStartFarAway() {
    BiologyIndex index = GENOME.biology().orElseThrow();
    assertThat(IntStream.of(0, 1, 2, 9).mapToObj(g -> index.name(index.loci().nearest(g))))
        .containsExactly("FAR", "LONG", "LONG", "LONG");
    assertThat(index.loci().near(0)).isEmpty();
    assertThat(IntStream.of(index.loci().near(1)).mapToObj(index::name))
        .containsExactly("LONG", "INSIDE");
  }

  @Test
  void aMissingValueIsNotAZero() {
    // Studied genes are unchanged, and no others were measured.
    Model model =
        train(
                Samples.biology(
                    catalogue(name -> name),
                    profiles(
                        "p",
                        Measure.CHANGE,
                        List.of("x"),
                        (g, c) -> g < 2 * LINKED ? 0 : Double.NaN)))
            .model()
            .wholeGenome();
    float[] scores = model.scoreDisease(0, Progress.NONE);
    assertThat(scores[2 * LINKED - 1]).isGreaterThan(scores[2 * LINKED] + 1);
  }

  @Test
  void aChangeIsWeighedAgainstTheGenesOthers() {
    double[] changes = {2, -3, Double.NaN, 1};
    BiologyIndex index =
        BiologyIndex.of(
            Samples.biology(
                catalogue(name -> name),
                profiles(
                    "p", Measure.CHANGE, List.of("D0", "D1", "D2", "D3"), (g, c) -> changes[c])),
            NETWORK,
            ONTOLOGY);
    List<BiologyGroup> groups = BiologyGroup.of(index, new int[0]);
    BiologyGroup totals = groups.get(groups.size() - 1);
    float[] values = new float[6];
    FeatureGroup.Row row = new FeatureGroup.Row(values, 0);
    totals.writeTraits(7, row);
    totals.matches(new StudiedGenes("D0", new int[0], new float[0])).write(7, row);
    // Two rises of 3 together and one fall of 3; then 2 / (1 + 6) and 2 / (1 + 3).
    assertThat(values)
        .containsExactly(
            new float[] {1.0986f, 1.3863f, 0.6931f, 1.3863f, 0.2857f, 0.5f}, within(1e-4f));
  }

  @Test
  void ownFoldChangesLiftTheirGenesInTheirDiseaseAlone() {
    Profiles own =
        profiles("own", Measure.CHANGE, List.of("x"), (g, c) -> g == 410 ? -3 : Double.NaN);
    Model told = Stored.copy(GENOME.withChanges(own, "D4").orElseThrow(), Model.class);
    float[] before = GENOME.scoreDisease(4, Progress.NONE);
    float[] after = told.scoreDisease(4, Progress.NONE);
    assertThat(IntStream.range(0, GENES).filter(g -> after[g] != before[g])).containsExactly(410);
    assertThat(after[410]).isGreaterThan(before[410]);
    assertThat(told.scoreDisease(5, Progress.NONE))
        .isEqualTo(GENOME.scoreDisease(5, Progress.NONE));
  }

  @Test
  void aSavedModelHoldsTheUsualRanksThatAQueryWouldFind() {
    Model saved = Stored.copy(TRAINED.model(), Model.class);
    Model bare =
        LinkRanker.model(NETWORK, ONTOLOGY, List.of(), biology(name -> name), QUICK, Progress.NONE);
    assertThat(saved.wholeGenome().usualRanks()).isPresent();
    assertThat(bare.wholeGenome().usualRanks()).isEmpty();
    CandidateSettings settings = Settings.of(CandidateSettings.class, "diseases=D3;twig");
    assertThat(
            Texts.tsv(
                CandidateRanker.rank(saved, null, List.of(), settings, Progress.NONE).shortlist()))
        .isEqualTo(
            Texts.tsv(
                CandidateRanker.rank(bare, null, List.of(), settings, Progress.NONE).shortlist()));
  }

  @Test
  void usualRanksServeNoOtherOrderOfGenesAndNoOtherScores() {
    assertThat(TRAINED.model().usualRanks()).isEmpty();
    assertThat(TRAINED.model().including(Names.of("L599"), Names.of()).wholeGenome().usualRanks())
        .isEmpty();
    Profiles own = profiles("own", Measure.CHANGE, List.of("x"), (g, c) -> 1);
    assertThat(GENOME.withChanges(own, "D4").orElseThrow().usualRanks()).isEmpty();
  }

  @Test
  void importanceGoesToTheTablesThatDecide() {
    Rows importance = Rows.of(TRAINED.importance());
    assertThat(
            importance.where("head", "first links").where("group", "profiles: tissues").stream()
                .mapToDouble(row -> row.number("importance"))
                .sum())
        .isGreaterThan(0.25);
    assertThat(importance.where("head", "match with the disease").list().get(0).text("group"))
        .isEqualTo("profiles: changes");
  }

  @Test
  void threadsDoNotChangeTheModel() {
    assertThat(Threads.with(1, () -> Stored.bytes(train(biology(name -> name)).model())))
        .isEqualTo(Threads.with(4, () -> Stored.bytes(train(biology(name -> name)).model())));
  }
}
