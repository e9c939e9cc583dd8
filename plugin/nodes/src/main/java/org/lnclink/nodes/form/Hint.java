package org.lnclink.nodes.form;

import java.util.Optional;
import java.util.function.Supplier;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.StateProvider;
import org.knime.node.parameters.widget.message.TextMessage.Message;
import org.knime.node.parameters.widget.message.TextMessage.MessageType;
import org.lnclink.nodes.stage.Survey;
import org.lnclink.settings.Pick;
import org.lnclink.settings.Settings;

/** The note at the top of a dialog whose pickers could not be filled. */
public abstract class Hint implements StateProvider<Optional<Message>> {
  private final Class<? extends Record> stage;
  private final Class<? extends StateProvider<Survey>> surveyor;
  private Supplier<Survey> survey = () -> Survey.NOTHING;

  protected Hint(Class<? extends Record> stage, Class<? extends StateProvider<Survey>> surveyor) {
    this.stage = stage;
    this.surveyor = surveyor;
  }

  @Override
  public final void init(StateProviderInitializer initializer) {
    survey = initializer.computeFromProvidedState(surveyor);
  }

  @Override
  public final Optional<Message> computeState(NodeParametersInput input) {
    Survey found = survey.get();
    if (!found.fault().isEmpty()) {
      return Optional.of(
          new Message(
              "The input cannot be read yet",
              Wording.message(found.fault(), stage),
              MessageType.WARNING));
    }
    boolean unfilled =
        Settings.entries(stage).stream()
            .anyMatch(
                entry ->
                    entry.setting().pick() == Pick.DISEASES
                        && found.offered(Pick.DISEASES).isEmpty());
    return Optional.of(
            new Message(
                "No names to pick from yet",
                "Connect and execute the nodes that read your data, and open this dialog again.",
                MessageType.INFO))
        .filter(note -> unfilled);
  }
}
