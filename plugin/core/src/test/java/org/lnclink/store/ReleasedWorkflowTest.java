package org.lnclink.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lnclink.model.Model;
import org.lnclink.pipeline.Configuration;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Step;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Stored;

/** What release 1.0.0 saved in a workflow with every node opens, and means what it meant. */
class ReleasedWorkflowTest {
  private static final Path FIXTURE =
      Path.of("../../test/workflows/fixtures/every-node-1.0.0.knwf");
  private static final Pattern PACKED = Pattern.compile("lnclink1:[\\w+/=]+");

  /** Another processor may round a score's last digits differently. */
  private static final float ROUNDING = 1e-4f;

  private static SavedWorkflow workflow;

  @BeforeAll
  static void open() throws IOException {
    workflow = new SavedWorkflow(FIXTURE);
  }

  @Test
  void everyStoredValueOpensAndCanBeSavedAgain() throws IOException {
    List<String> paths =
        workflow.paths("portobject.zip").stream()
            .filter(path -> !path.contains("Evaluation Summary (#34)/port_"))
            .toList();
    assertThat(paths).hasSize(33);
    for (String path : paths) {
      Value value = Store.read(workflow.stored(path), Value.class);
      requireReleased(value.provenance(), path);
      assertThat(Stored.bytes(Stored.copy(value, Value.class)))
          .as(path)
          .isEqualTo(Stored.bytes(value));
    }
  }

  @Test
  void theProvenanceInEveryTableOpens() {
    List<String> packed =
        workflow.paths("spec.xml").stream()
            .flatMap(path -> PACKED.matcher(workflow.text(path)).results())
            .map(MatchResult::group)
            .toList();
    assertThat(packed).hasSize(6);
    for (String text : packed) {
      Provenance provenance = PackedProvenance.unpack(text, "the fixture");
      requireReleased(provenance, provenance.last().stage());
      assertThat(PackedProvenance.unpack(PackedProvenance.pack(provenance), ""))
          .isEqualTo(provenance);
    }
  }

  /** Views and later nodes read the settings of earlier stages back. */
  private static void requireReleased(Provenance provenance, String place) {
    assertThat(provenance.steps())
        .as(place)
        .isNotEmpty()
        .allMatch(step -> step.version().equals("1.0.0"));
    for (Step step : provenance.steps()) {
      for (Class<? extends Record> stage : Configuration.STAGES) {
        assertThat(step.settingsAs(stage).isPresent())
            .as("%s: the settings of %s", place, step.stage())
            .isEqualTo(Settings.stage(stage).key().equals(step.key()));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Link Ranker (#22), Predictor (#27), ranker",
    "Transformer Fusion (#23), Predictor (#28), nagtlda",
    "Stacking Ensemble (#24), Predictor (#29), magcnse",
    "Baseline (#25), Predictor (#30), degree",
    "Baseline (#26), Predictor (#31), random-walk"
  })
  void aStoredModelGivesItsStoredScores(String learner, String predictor, String name)
      throws IOException {
    Model model =
        Store.read(
            workflow.stored("every-node/" + learner + "/port_1/object/portobject.zip"),
            Model.class);
    List<List<byte[]>> pairs = workflow.rows("every-node/To Table (#6)/port_1/data.zip", 5);
    List<List<byte[]>> scores = workflow.rows("every-node/" + predictor + "/port_1/r0/data.zip", 1);
    int[] lncrnas = new int[pairs.size()];
    int[] diseases = new int[pairs.size()];
    float[] stored = new float[pairs.size()];
    for (int k = 0; k < stored.length; k++) {
      lncrnas[k] =
          model.network().lncrnas().indexOf(SavedWorkflow.content(pairs.get(k).get(0)).readUTF());
      diseases[k] =
          model.network().diseases().indexOf(SavedWorkflow.content(pairs.get(k).get(1)).readUTF());
      stored[k] = (float) SavedWorkflow.content(scores.get(k).get(0)).readDouble();
    }

    assertThat(model.name()).isEqualTo(name);
    assertThat(stored).hasSize(145);
    for (Model opened : List.of(model, Stored.copy(model, Model.class))) {
      assertThat(opened.score(lncrnas, diseases, Progress.NONE))
          .containsExactly(stored, within(ROUNDING));
    }
  }
}
