package org.lnclink.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.nodes.evaluation.EvaluationNodeFactory;
import org.lnclink.nodes.linkranker.LinkRankerNodeFactory;
import org.lnclink.nodes.nafs.NafsNodeFactory;
import org.lnclink.nodes.pairfeatures.PairFeaturesNodeFactory;
import org.lnclink.nodes.port.ValueSpec;
import org.lnclink.nodes.similarityfusion.SimilarityFusionNodeFactory;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.totable.ToTableNodeFactory;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Settings;
import org.lnclink.split.Fold;

/** What can be checked of the nodes without KNIME. test/workflows checks the rest inside it. */
class NodesTest {
  private static final ValueSpec NETWORK = ValueSpec.of(Network.class);
  private static final ValueSpec SEMANTIC = ValueSpec.of(Similarity.class, Side.DISEASE, false);
  private static final ValueSpec LNCRNA_GIP = ValueSpec.of(Similarity.class, Side.LNCRNA, true);

  @Test
  void everyFactoryIsRegisteredAndHasAnIcon() throws Exception {
    List<Class<?>> registered =
        Registry.entries().stream().<Class<?>>map(Registry.Entry::factory).toList();

    assertThat(registered)
        .allSatisfy(factory -> assertThat(factory.getResource("icon.png")).isNotNull());
    assertThat(classesIn("src/main/java", "NodeFactory"))
        .filteredOn(name -> !List.of("StageNodeFactory", "LoopNodeFactory").contains(name))
        .containsExactlyInAnyOrderElementsOf(
            registered.stream().map(Class::getSimpleName).toList());
  }

  @Test
  void eachDialogStartsAtItsStagesDefaults() throws Exception {
    for (Registry.Entry entry : Registry.entries()) {
      if (entry.node().dialog() != null) {
        Record settings = entry.node().dialog().get().settings();
        assertThat(settings).isEqualTo(Settings.of(settings.getClass()));
      }
    }
  }

  @Test
  void anOutputThatTheFirstReleaseLackedIsMarkedAndLast() throws Exception {
    Map<String, List<String>> released = new HashMap<>();
    try (ZipFile fixture = new ZipFile("../../test/workflows/fixtures/every-node-1.0.0.knwf")) {
      for (ZipEntry file : Collections.list(fixture.entries())) {
        if (file.getName().endsWith("/settings.xml")) {
          String xml =
              new String(fixture.getInputStream(file).readAllBytes(), StandardCharsets.UTF_8);
          released.put(
              StringUtils.substringBetween(xml, "key=\"factory\" type=\"xstring\" value=\"", "\""),
              Pattern.compile("<config key=\"([^\"]+) output\"")
                  .matcher(xml)
                  .results()
                  .map(found -> found.group(1))
                  .toList());
        }
      }
    }
    for (Registry.Entry entry : Registry.entries()) {
      List<String> before = released.remove(entry.factory().getName());
      List<Output<?>> outputs = entry.node().outputs();
      if (before != null) {
        assertThat(outputs.stream().filter(output -> !output.added()).map(Output::name))
            .as(entry.node().name())
            .containsExactlyElementsOf(before);
      }
      assertThat(outputs.stream().dropWhile(output -> !output.added())).allMatch(Output::added);
    }
    assertThat(released).isEmpty();
  }

  @Test
  void noNodeHasTwoGroupsOfPorts() throws Exception {
    for (Registry.Entry entry : Registry.entries()) {
      assertThat(entry.node().inputs())
          .filteredOn(input -> input.count().extendable())
          .hasSizeLessThan(2);
    }
  }

  @Test
  void aSimilarityOfTheWrongSideIsRefusedWithTheFix() {
    configure(NafsNodeFactory.NODE, NETWORK, LNCRNA_GIP, SEMANTIC);

    assertRefused(
        "Connect Functional Similarity", NafsNodeFactory.NODE, NETWORK, SEMANTIC, SEMANTIC);
    assertRefused(
        "Connect Semantic Similarity", NafsNodeFactory.NODE, NETWORK, LNCRNA_GIP, LNCRNA_GIP);
    assertRefused(
        "input 3 compares lncRNAs",
        SimilarityFusionNodeFactory.NODE,
        SEMANTIC,
        SEMANTIC,
        LNCRNA_GIP);
  }

  @Test
  void theLinkRankerRefusesAFusionThatHasSeenLinks() {
    StageNode<?> fusion = SimilarityFusionNodeFactory.NODE;
    ValueSpec gip = ValueSpec.of(Similarity.class, Side.DISEASE, true);
    Object fused = configure(fusion, SEMANTIC, gip).result(fusion.outputs().get(0));

    configure(LinkRankerNodeFactory.NODE, NETWORK, null, SEMANTIC, null);
    assertRefused("computed from links", LinkRankerNodeFactory.NODE, NETWORK, null, fused, null);
  }

  @Test
  void embeddingsMustCoverBothSidesBetweenThem() {
    ValueSpec lncrnas = ValueSpec.of(Embedding.class, Side.LNCRNA, false);
    ValueSpec diseases = ValueSpec.of(Embedding.class, Side.DISEASE, false);

    configure(PairFeaturesNodeFactory.NODE, NETWORK, null, lncrnas, diseases);
    assertRefused("covers diseases", PairFeaturesNodeFactory.NODE, NETWORK, null, lncrnas);
  }

  @Test
  void aValueOfTheWrongKindIsRefused() {
    ValueSpec fold = ValueSpec.of(Fold.class);

    assertRefused(
        "type Model, not Network", EvaluationNodeFactory.NODE, fold, NETWORK, null, null, null);
    assertRefused("either a Model or", EvaluationNodeFactory.NODE, fold, null, null, null, null);
    assertRefused("use Predictor", ToTableNodeFactory.NODE, ValueSpec.of(Model.class));
  }

  private static void assertRefused(String message, StageNode<?> node, Object... specs) {
    assertThatThrownBy(() -> configure(node, specs))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private static <S extends Record> PortSpecs configure(StageNode<S> node, Object... specs) {
    PortSpecs wiring =
        new PortSpecs(Input.perPort(node.inputs(), specs.length), Arrays.asList(specs));
    node.configure().accept(wiring, node.dialog() == null ? null : node.dialog().get().settings());
    return wiring;
  }

  private static List<String> classesIn(String folder, String ending) throws Exception {
    try (Stream<Path> files = Files.walk(Path.of(folder))) {
      return files
          .map(file -> file.getFileName().toString().replace(".java", ""))
          .filter(name -> name.endsWith(ending))
          .toList();
    }
  }
}
