package org.lnclink.nodes.stage;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lnclink.settings.Settings;

/**
 * All that there is to say about one node. KNIME's node, its description and the node reference are
 * made from this. Texts are plain, with an empty line between paragraphs.
 *
 * @param dialog makes the dialog's fields at their defaults; null for a stage with no settings
 * @param configure checks the wiring, and says what is known of the outputs
 * @param view null for a node with nothing to show but its tables
 * @param survey finds what the dialog's pickers offer
 */
public record StageNode<S extends Record>(
    String name,
    Role role,
    String summary,
    String description,
    @Nullable Supplier<Dialog<S>> dialog,
    List<Input<?>> inputs,
    List<Output<?>> outputs,
    BiConsumer<PortSpecs, S> configure,
    BiConsumer<Run, S> execute,
    @Nullable View view,
    Listing listing,
    Consumer<Survey> survey) {
  /** What decides the node's colour. */
  public enum Role {
    SOURCE,
    MANIPULATOR,
    LEARNER,
    PREDICTOR,
    VISUALIZER,
    LOOP_START,
    LOOP_END
  }

  /**
   * How the node is found among KNIME's.
   *
   * @param general whether its name could be any extension's
   */
  public record Listing(boolean general, List<String> keywords) {}

  /** The name that KNIME shows. Messages and provenance use the plain one. */
  public String title() {
    return listing.general() ? name + " (LncLink)" : name;
  }

  /** The settings of a stage that has none. */
  public record NoSettings() {}

  /** A page of HTML, which is made only when the user opens it. */
  public record View(String description, Function<Executed, String> page) {}

  /** Starts a node that takes its name and dialog from its stage's settings. */
  public static <S extends Record> Builder<S> of(Supplier<Dialog<S>> dialog, Role role) {
    return new Builder<>(Settings.stage(dialog.get().settings().getClass()).title(), role, dialog);
  }

  /** Starts a node with no settings. */
  public static Builder<NoSettings> named(String name, Role role) {
    return new Builder<>(name, role, null);
  }

  /** Collects the parts of a node. */
  public static final class Builder<S extends Record> {
    private String name;
    private final Role role;
    private final @Nullable Supplier<Dialog<S>> dialog;
    private String summary = "";
    private String description = "";
    private List<Input<?>> inputs = List.of();
    private List<Output<?>> outputs = List.of();
    private BiConsumer<PortSpecs, S> configure = (wiring, settings) -> {};
    private @Nullable View view;
    private boolean general;
    private List<String> keywords = List.of();
    private Consumer<Survey> survey = found -> {};

    private Builder(String name, Role role, @Nullable Supplier<Dialog<S>> dialog) {
      this.name = name;
      this.role = role;
      this.dialog = dialog;
    }

    /** For a node that shares its settings with another. */
    public Builder<S> named(String title) {
      name = title;
      return this;
    }

    public Builder<S> describe(String oneLine, String paragraphs) {
      summary = oneLine;
      description = paragraphs.strip();
      return this;
    }

    /** What a search should find it by, besides its name. */
    public Builder<S> keywords(String... words) {
      keywords = List.of(words);
      return this;
    }

    /** Marks a name that does not show whose node it is. */
    public Builder<S> general() {
      general = true;
      return this;
    }

    public Builder<S> survey(Consumer<Survey> look) {
      survey = look;
      return this;
    }

    /** The inputs from the top. Their order is permanent. */
    public Builder<S> inputs(Input<?>... ports) {
      inputs = List.of(ports);
      return this;
    }

    /** The outputs from the top. Their order is permanent. */
    public Builder<S> outputs(Output<?>... ports) {
      outputs = List.of(ports);
      return this;
    }

    public Builder<S> configure(BiConsumer<PortSpecs, S> check) {
      configure = check;
      return this;
    }

    public Builder<S> view(String shows, Function<Executed, String> page) {
      view = new View(shows, page);
      return this;
    }

    public StageNode<S> execute(BiConsumer<Run, S> execute) {
      return new StageNode<>(
          name,
          role,
          summary,
          description,
          dialog,
          inputs,
          outputs,
          configure,
          execute,
          view,
          new Listing(general, keywords),
          survey);
    }
  }
}
