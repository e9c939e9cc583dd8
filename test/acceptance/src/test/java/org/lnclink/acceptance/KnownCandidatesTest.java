package org.lnclink.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.association.AssociationNetwork;
import org.lnclink.association.Naming;
import org.lnclink.association.NetworkSettings;
import org.lnclink.data.NameRules;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Biology;
import org.lnclink.elements.Names;
import org.lnclink.io.ontology.OntologyParser;
import org.lnclink.io.ontology.OntologySettings;
import org.lnclink.io.table.TableFiles;
import org.lnclink.model.Knowledge;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.names.DiseaseTree;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Models;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Shared;

/**
 * No default candidate of the 30 most linked diseases is known under another name, subtype or
 * spelling. What is known is worked out here from the exports' rows and patterns, without the
 * resolver.
 */
class KnownCandidatesTest {
  private static final String TUMOUR = ".*(cancer|carcinoma|neoplasm|tumor)";

  /**
   * A disease's name, and the names of all its forms. The first row that fits counts.
   * Model-labelled.
   */
  private static final String[][] FORMS = {
    {"astrocytoma", "astrocytoma|glioblastoma"},
    {"glioblastoma", "glioblastoma"},
    {"glioma", "glioma$|astrocytoma|glioblastoma"},
    {"hepatocellular", "hepatocellular carcinoma|hepatocarcinoma|hcc"},
    {"liver cancer", "(liver|hepat)" + TUMOUR + "|hcc|hepatoblastoma"},
    {"gastric|stomach", "(?<!esophago)(gastric|stomach)" + TUMOUR},
    {"colorectal", "(colon|rectal|rectum)" + TUMOUR},
    {"colon", "colon" + TUMOUR},
    {"breast", "breast" + TUMOUR},
    {"non.small", "non.small|(lung|pulmonary) (adeno|squamous)"},
    {"lung adenocarcinoma", "(lung|pulmonary) adenocarcinoma"},
    {"lung cancer", "(lung|pulmonary)" + TUMOUR},
    {"pancreatic ductal", "pancreatic ductal"},
    {"pancreatic cancer", "pancrea(s|tic)" + TUMOUR},
    {"prostate", "prostat" + TUMOUR},
    {"cervical", "cervi.*(cancer|carcinoma)"},
    {"ovarian", "ovar" + TUMOUR},
    {"bladder", "(?<!gall)bladder" + TUMOUR},
    {"esophageal squamous", "esophag.* squamous"},
    {"esophageal cancer", "esophag(eal|us)" + TUMOUR},
    {"nasopharyn", "nasopharyn"},
    {"papillary thyroid", "papillary thyroid|thyroid.*papillary"},
    {"acute myeloid", "acute (myelo|promyelo|monocytic|megakaryo)"},
    {"clear cell", "clear cell renal|renal clear cell"},
    {"renal cell", "renal (clear )?cell|collecting duct"},
    {"oral squamous", "(oral|tongue) squamous"},
    {"endometrial", "endometri.*(cancer|carcinoma)"},
    {"osteosarcoma", "osteosarcoma"},
    {"neuroblastoma", "neuroblastoma$"},
    {"melanoma", "melanoma"},
    {"nasal polyp", "nasal polyp"},
    {"myasthenia", "myasthenia"},
  };

  private final Table lncRnaDisease =
      TableFiles.read(Shared.file("data/exports/lncrnadisease-v2.xlsx"));
  private final Table lnc2Cancer = TableFiles.read(Shared.file("data/exports/lnc2cancer-v3.xlsx"));
  private final Table aliases = TableFiles.read(Shared.file("data/names/ncrna-aliases.tsv"));

  /**
   * The degree product offers the best-known lncRNAs first, so it is the likeliest to repeat one.
   */
  @ParameterizedTest
  @ValueSource(strings = {"doid-2016-09-01.obo", "doid-2026-07-31-rebuilt.obo"})
  void withTheDegreeProduct(String ontology) {
    check(ontology, Models.named("degree"), 100);
  }

  @Tag("accuracy")
  @ParameterizedTest
  @ValueSource(strings = {"doid-2016-09-01.obo", "doid-2026-07-31-rebuilt.obo"})
  void withTheDefaultModel(String ontology) {
    check(ontology, Models.DEFAULT, 15);
  }

  private void check(String file, Trainer trainer, int top) {
    Ontology ontology =
        OntologyParser.parse(
            TableFiles.lines(Shared.file("data/ontologies/" + file)),
            Settings.of(OntologySettings.class),
            Progress.NONE);
    Network network =
        AssociationNetwork.build(
                List.of(lncRnaDisease, lnc2Cancer),
                Naming.of(ontology, aliases, null, NameRules.DEFAULT),
                Settings.of(NetworkSettings.class),
                Progress.NONE)
            .network();
    Names placed = DiseaseTree.of(network, ontology).found();
    assertThat(network.links().on(network.lncrnas(), placed).size())
        .isGreaterThan((int) (0.95 * network.cells().size()));

    String diseases =
        IntStream.range(0, network.diseases().size())
            .boxed()
            .sorted(Comparator.comparingInt(d -> -network.cells().inColumn(d).length))
            .limit(30)
            .map(network.diseases()::get)
            .collect(Collectors.joining(";"));
    Model model =
        trainer.train(
            TrainingData.of(network, new Knowledge(ontology, null, null, Biology.NONE)),
            Configuration.of(),
            Progress.NONE);
    Function<String, Table> rank =
        setting ->
            CandidateRanker.rank(
                    model,
                    null,
                    List.of(),
                    Settings.of(
                        CandidateSettings.class,
                        "diseases=" + diseases,
                        "top=" + top,
                        "shortlist=0",
                        setting),
                    Progress.NONE)
                .table();
    Table candidates = rank.apply("per=disease");
    assertThat(candidates.size()).isEqualTo(30 * top);
    assertThat(known(candidates)).isEmpty();
    assertThat(known(rank.apply("leaveOutImplied=false")))
        .as("the check finds what is left out")
        .hasSizeGreaterThan(30);
  }

  private List<String> known(Table candidates) {
    Map<String, Set<String>> symbols = new HashMap<>();
    Rows.of(aliases).stream()
        .forEach(
            row ->
                symbols
                    .computeIfAbsent(letters(row.text("alias_symbol")), key -> new HashSet<>())
                    .add(letters(row.text("symbol"))));
    Set<String> official =
        Rows.of(aliases).stream()
            .map(row -> letters(row.text("symbol")))
            .collect(Collectors.toSet());
    UnaryOperator<String> gene =
        name -> {
          Set<String> own = symbols.getOrDefault(letters(name), Set.of());
          return own.size() == 1 && !official.contains(letters(name))
              ? own.iterator().next()
              : letters(name);
        };
    Map<String, Set<String>> reported = new HashMap<>();
    BiConsumer<String, String> report =
        (lncrna, disease) ->
            reported
                .computeIfAbsent(gene.apply(lncrna), key -> new TreeSet<>())
                .add(Names.key(disease));
    Rows.of(lncRnaDisease).stream()
        .filter(row -> row.text("Species").contains("Homo"))
        .forEach(row -> report.accept(row.text("ncRNA Symbol"), row.text("Disease Name")));
    Rows.of(lnc2Cancer).stream()
        .forEach(row -> report.accept(row.text("name"), row.text("cancer type")));
    return Rows.of(candidates).stream()
        .flatMap(
            row ->
                reported.getOrDefault(gene.apply(row.text("lncrna")), Set.of()).stream()
                    .filter(forms(row.text("disease")).asPredicate())
                    .map(
                        form ->
                            row.text("lncrna")
                                + " for "
                                + row.text("disease")
                                + " is known in "
                                + form))
        .toList();
  }

  private static Pattern forms(String disease) {
    return Stream.of(FORMS)
        .filter(row -> Pattern.compile(row[0]).matcher(Names.key(disease)).find())
        .map(row -> Pattern.compile(row[1]))
        .findFirst()
        .orElseThrow(() -> new AssertionError("No forms are listed for " + disease));
  }

  private static String letters(String name) {
    return Names.key(name).replaceAll("[^a-z0-9]", "").replaceFirst("^li?ncrna(?=[a-z])", "");
  }
}
