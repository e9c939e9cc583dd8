package org.lnclink.nodes.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.lnclink.association.NameSettings;
import org.lnclink.association.NetworkSettings;
import org.lnclink.data.Table;
import org.lnclink.evaluation.GivenScores;
import org.lnclink.io.biology.PartnerReader;
import org.lnclink.io.biology.PartnerSettings;
import org.lnclink.io.ontology.OntologyParser;
import org.lnclink.model.stack.StackSettings;
import org.lnclink.nodes.Registry;
import org.lnclink.nodes.dialog.CandidateDialog;
import org.lnclink.nodes.dialog.FusionDialog;
import org.lnclink.nodes.dialog.NetworkDialog;
import org.lnclink.nodes.dialog.ProfileDialog;
import org.lnclink.nodes.dialog.SplitDialog;
import org.lnclink.nodes.dialog.TuningDialog;
import org.lnclink.nodes.stage.Dialog;
import org.lnclink.nodes.stage.Survey;
import org.lnclink.nodes.stage.Surveys;
import org.lnclink.predict.Predictor;
import org.lnclink.settings.Pick;
import org.lnclink.settings.SettingEntry;
import org.lnclink.settings.Settings;

class FormTest {
  /** Loads what a workflow or a flow variable holds into the dialog's field, and saves it again. */
  @SuppressWarnings("unchecked")
  private static Object throughField(Dialog<?> dialog, String key, Object held) throws Exception {
    Field field = dialog.getClass().getDeclaredField(key);
    field.setAccessible(true);
    var maker = field.getAnnotation(Persistor.class).value().getDeclaredConstructor();
    maker.setAccessible(true);
    Stored<Object> stored = (Stored<Object>) maker.newInstance();
    List<Object> saved = new ArrayList<>();
    Object settings =
        Proxy.newProxyInstance(
            FormTest.class.getClassLoader(),
            new Class<?>[] {NodeSettingsRO.class, NodeSettingsWO.class},
            (self, method, arguments) ->
                switch (method.getName()) {
                  case "containsKey" -> true;
                  case "getInt", "getString" -> held;
                  default -> saved.add(arguments[1]);
                });
    field.set(dialog, stored.load((NodeSettingsRO) settings));
    stored.save(field.get(dialog), (NodeSettingsWO) settings);
    assertThat(Settings.texts(dialog.settings())).containsEntry(key, held.toString());
    return saved.get(0);
  }

  static Stream<Object[]> held() {
    return Stream.of(
        new Object[][] {
          {new NetworkDialog(), "fromYear", 0},
          {new NetworkDialog(), "fromYear", 2015},
          {new NetworkDialog(), "methods", "qPCR, RNA-seq"},
          {new NetworkDialog(), "yearColumn", ""},
          {new NetworkDialog(), "yearColumn", "none"},
          {new SplitDialog(), "sampling", "degree-matched"},
          {new CandidateDialog(), "diseases", "Carcinoma, Renal Cell; DOID:1612"},
          {new CandidateDialog(), "diseases", ""},
          {new FusionDialog(), "weights", "0.5, 0.5"},
          {new TuningDialog(), "grid", "ranker.trees=50,100; ranker.members=1"},
          {new ProfileDialog(), "diseases", "LUAD=lung cancer; Liver="}
        });
  }

  @ParameterizedTest
  @MethodSource("held")
  void aFieldStoresWhatTheCommandLineTakes(Dialog<?> dialog, String key, Object held)
      throws Exception {
    assertThat(throughField(dialog, key, held)).isEqualTo(held);
  }

  @Test
  void aWordThatIsNoChoiceIsRefusedByTheLabel() {
    assertThatThrownBy(() -> throughField(new SplitDialog(), "split", "halves"))
        .hasMessageStartingWith("\"Split\" must be one of auto, pairs");
  }

  @Test
  void messagesNameLabelsAndLeaveOtherTextAlone() {
    assertThat(
            Wording.message(
                "In network.csv set network.labelColumn=none. Or split.split.", NameSettings.class))
        .isEqualTo("In network.csv set \"Label column\" to None. Or \"Split\" in Partitioner.");
    assertThat(Wording.message("Trees (stack.xgboostTrees) is 0.", StackSettings.class))
        .isEqualTo("\"XGBoost: Trees\" is 0.");
  }

  @Test
  void pickersOfferWhatTheTableHolds() {
    Table table =
        Table.builder(
                Table.Column.text("ncRNA Symbol"),
                Table.Column.text("Disease Name"),
                Table.Column.text("Organism"))
            .row("H19", "gout", "Homo sapiens")
            .row("Neat1", "asthma", "Mus musculus")
            .build();
    Survey survey =
        new Survey(table.columns(), () -> List.of(table), Map.of()).by(Surveys::associations);
    assertThat(offers("speciesColumn", survey))
        .containsExactly(
            "Recognised: Organism", "None", "ncRNA Symbol", "Disease Name", "Organism");
    assertThat(offers("yearColumn", survey)).startsWith("None recognised");
    assertThat(offers("species", survey)).endsWith("All species", "Homo sapiens", "Mus musculus");
    assertThat(offers("withoutLinksOf", survey)).containsExactly("asthma", "gout");
  }

  @Test
  void otherReadersSayWhatTheyRecognise() {
    Table table =
        Table.builder(
                Stream.of("gene", "Disease", "parent", "miRNA", "score")
                    .map(Table.Column::text)
                    .toList())
            .row("H19", "gout", "arthritis", "miR-21", "1")
            .build();
    assertThat(OntologyParser.recognised(table))
        .isEqualTo(Map.of("childColumn", "Disease", "parentColumn", "parent"));
    assertThat(PartnerReader.recognised(table, Settings.of(PartnerSettings.class)))
        .isEqualTo(Map.of("lncrnaColumn", "gene", "partnerColumn", "miRNA"));
    assertThat(Predictor.recognised(table)).isEqualTo(Map.of("diseaseColumn", "Disease"));
    assertThat(GivenScores.recognised(table.columns())).isEqualTo(Map.of("scoreColumn", "score"));
  }

  @Test
  void aPickerKeepsToTheThousandCommonestNamesAndTakesOthersAsTyped() throws Exception {
    Survey survey = new Survey(List.of(), List::of, Map.of());
    survey.offer(
        Pick.DISEASES,
        Stream.concat(
            IntStream.range(0, 3000).mapToObj(k -> "disease " + k), Stream.of("zoster", "zoster")));
    assertThat(survey.offered(Pick.DISEASES)).hasSize(1000).endsWith("zoster");
    CandidateDialog dialog = new CandidateDialog();
    throughField(dialog, "diseases", "zoster");
    Field typed = CandidateDialog.class.getDeclaredField("diseasesTyped");
    typed.setAccessible(true);
    typed.set(dialog, new String[] {"DOID:1612"});
    assertThat(dialog.settings().diseases()).containsExactly("zoster", "DOID:1612");
  }

  private static List<String> offers(String key, Survey survey) {
    return Offers.of(Settings.entry(NetworkSettings.class, key), survey, List.of()).stream()
        .map(StringChoice::text)
        .toList();
  }

  @Test
  void noDialogAsksForAMagicValueOrASeparator() throws Exception {
    for (Registry.Entry node : Registry.entries()) {
      for (SettingEntry entry :
          node.node().dialog() == null
              ? List.<SettingEntry>of()
              : Settings.entries(node.node().dialog().get().settings().getClass())) {
        assertThat(entry.setting().help())
            .as(entry.key())
            .doesNotContainPattern(
                "separated by|Empty |Leave empty|\\b0 (keeps|takes|chooses|makes)");
        if (entry.setting().initial().equals("auto")) {
          assertThat(entry.labels()).as(entry.key()).containsKey("auto");
        }
      }
    }
  }
}
