package org.lnclink.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.BiologyValue;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.data.biology.GeneCatalogue.Biotype;
import org.lnclink.data.biology.GeneCatalogue.Entry;
import org.lnclink.data.biology.Locus;
import org.lnclink.data.biology.Partners;
import org.lnclink.data.biology.Profiles;
import org.lnclink.evaluation.Contest;
import org.lnclink.evaluation.CrossValidation;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.Learner;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.io.biology.BiologyTables;
import org.lnclink.io.table.TableFiles;
import org.lnclink.model.Knowledge;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Models;
import org.lnclink.pipeline.Study;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;
import org.lnclink.split.HoldOutSettings;
import org.lnclink.split.Partitioner;
import org.lnclink.split.SplitSettings;
import org.lnclink.testing.CrossValidations;
import org.lnclink.testing.Shared;

/** The whole genome, trained to 2017, with every table of biology and with some of them spoilt. */
@Tag("accuracy")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GenomeAccuracyTest {
  private static final Configuration SETTINGS =
      Configuration.of("split.split=time", "split.until=2017");
  private static final List<Metric> SHOWN =
      List.of(
          Metric.FIRST_AT_100,
          Metric.FIRST_AT_500,
          Metric.FIRST_AUC,
          Metric.AUPR_ALL,
          Metric.RECALL_AT_10);

  /** Of the all-pairs AUPR among linked lncRNAs. */
  private static final double NOISE = 0.005;

  private final Study study = read();
  private final Map<String, CrossValidation.Result> results = new HashMap<>();

  private static Table table(String name) {
    return TableFiles.read(Shared.file("data/genome/" + name + ".tsv.gz"));
  }

  static Study read() {
    BiologyTables biology =
        new BiologyTables(
            table("genes-ensembl-109"),
            List.of(table("tcga-log2fc"), table("tissues-tpm")),
            List.of(table("mirna-predicted"), table("mirna-clip"), table("coexpressed-genes")),
            List.of(table("coding-gene-diseases")));
    return new Study(
        new Study.Tables(
            List.of(TableFiles.read(Shared.file("benchmarks/genome/associations.tsv"))),
            List.of(TableFiles.lines(Shared.file("data/ontologies/doid-2026-07-31-rebuilt.obo"))),
            null,
            null,
            null,
            null,
            biology),
        SETTINGS,
        Progress.NONE);
  }

  private CrossValidation.Result run(
      String name, Function<BiologyValue, Stream<BiologyValue>> change) {
    return results.computeIfAbsent(
        name,
        key -> {
          Biology biology = new Biology(study.biology().tables().stream().flatMap(change).toList());
          Learner ranker =
              Learner.of(
                  Models.named("ranker"),
                  study.network(),
                  new Knowledge(study.ontology(), null, null, biology),
                  SETTINGS);
          Contest contest =
              new Contest(
                  List.of(ranker),
                  List.of(),
                  study.ontology(),
                  study.biology().catalogue().orElseThrow(),
                  SETTINGS.get(HoldOutSettings.class),
                  SETTINGS.get(EvaluationSettings.class));
          Table folds =
              Partitioner.partition(
                      study.network(), SETTINGS.get(SplitSettings.class), Progress.NONE)
                  .table();
          CrossValidation.Result result =
              CrossValidation.run(study.network(), folds, null, contest, Progress.NONE);
          for (Rows.Row row : Rows.of(result.metrics()).list()) {
            System.out.println(
                name
                    + ", "
                    + row.text("model")
                    + ": "
                    + SHOWN.stream()
                        .map(
                            metric ->
                                Words.format(
                                    "%s %.3f", metric.column(), row.number(metric.column())))
                        .toList());
          }
          return result;
        });
  }

  private CrossValidation.Result whole() {
    return run("everything", Stream::of);
  }

  private static double ranker(CrossValidation.Result result, Metric metric) {
    return CrossValidations.mean(result, "ranker", metric);
  }

  @Test
  void firstLinksRankHighAndBetterThanInOneListForAllDiseases() {
    assertThat(ranker(whole(), Metric.FIRST_AT_100))
        .isGreaterThanOrEqualTo(0.12)
        .isGreaterThan(CrossValidations.mean(whole(), "ranker, one list", Metric.FIRST_AT_100));
    assertThat(ranker(whole(), Metric.FIRST_AT_500)).isGreaterThanOrEqualTo(0.30);
  }

  @Test
  void linkedLncrnasAreRankedNoWorse() {
    assertThat(ranker(whole(), Metric.AUPR_ALL))
        .isGreaterThanOrEqualTo(
            ranker(run("no biology", table -> Stream.of()), Metric.AUPR_ALL) - NOISE);
  }

  /** Tables overlap, so one may be left out at little cost. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "genes-ensembl-109",
        "tcga-log2fc",
        "tissues-tpm",
        "mirna-predicted",
        "mirna-clip",
        "coexpressed-genes",
        "coding-gene-diseases"
      })
  void eachTableHelpsAloneAndNoneIsIndispensable(String title) {
    CrossValidation.Result without =
        run(
            "without " + title,
            table -> table.title().equals(title) ? unplaced(table) : Stream.of(table));
    assertThat(ranker(without, Metric.FIRST_AUC)).isGreaterThan(0.82);
    // Gene diseases reach an lncRNA only through its locus, partners or profile.
    CrossValidation.Result alone =
        run(
            "only " + title,
            table ->
                table.title().equals(title)
                        || (title.startsWith("coding") && table instanceof GeneCatalogue)
                    ? Stream.of(table)
                    : unplaced(table));
    assertThat(ranker(alone, Metric.FIRST_AUC)).isGreaterThan(0.52);
  }

  /** Nothing of a table, but of the catalogue its genes without their loci. */
  private static Stream<BiologyValue> unplaced(BiologyValue table) {
    return table instanceof GeneCatalogue catalogue
        ? Stream.of(moved(catalogue, gene -> Locus.UNKNOWN))
        : Stream.of();
  }

  private static GeneCatalogue moved(GeneCatalogue catalogue, Function<Entry, Locus> place) {
    return new GeneCatalogue(
        catalogue.title(),
        catalogue.genes().stream()
            .map(
                gene ->
                    new Entry(
                        gene.symbol(),
                        gene.ensemblId(),
                        gene.biotype(),
                        place.apply(gene),
                        gene.otherIds(),
                        gene.formerSymbols(),
                        gene.aliases()))
            .toList(),
        catalogue.provenance());
  }

  @Test
  void shuffledBiologyGivesNoGain() {
    List<Entry> lncrnas =
        study.biology().catalogue().orElseThrow().genes().stream()
            .filter(gene -> gene.biotype() == Biotype.LNCRNA)
            .toList();
    List<Entry> shuffled = new ArrayList<>(lncrnas);
    Collections.shuffle(shuffled, new Random(1));
    Map<String, String> ids = new HashMap<>();
    Map<String, Locus> loci = new HashMap<>();
    for (int k = 0; k < lncrnas.size(); k++) {
      ids.put(lncrnas.get(k).ensemblId(), shuffled.get(k).ensemblId());
      loci.put(shuffled.get(k).ensemblId(), lncrnas.get(k).locus());
    }
    UnaryOperator<List<String>> rename =
        genes -> genes.stream().map(gene -> ids.getOrDefault(gene, gene)).toList();
    CrossValidation.Result result =
        run(
            "shuffled",
            table -> {
              if (table instanceof Profiles old) {
                return Stream.of(
                    new Profiles(
                        old.title(),
                        old.measure(),
                        rename.apply(old.genes()),
                        old.conditions(),
                        old.values(),
                        old.provenance()));
              } else if (table instanceof Partners old) {
                return Stream.of(
                    new Partners(
                        old.title(),
                        rename.apply(old.genes()),
                        old.partners(),
                        old.pairs(),
                        old.provenance()));
              }
              return Stream.of(
                  table instanceof GeneCatalogue old
                      ? moved(old, gene -> loci.getOrDefault(gene.ensemblId(), gene.locus()))
                      : table);
            });
    assertThat(ranker(result, Metric.FIRST_AUC)).isCloseTo(0.5, within(0.05));
    assertThat(ranker(result, Metric.FIRST_AT_500)).isLessThan(0.06);
    assertThat(ranker(result, Metric.AUPR_ALL))
        .isCloseTo(ranker(run("no biology", table -> Stream.of()), Metric.AUPR_ALL), within(NOISE));
  }
}
