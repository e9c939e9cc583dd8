package org.lnclink.nodes.form;

import java.util.function.Function;
import java.util.function.Supplier;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider;
import org.lnclink.nodes.stage.DialogPresets;
import org.lnclink.settings.Settings;

/** Keeps one field of a dialog in step with its preset. */
public abstract class PresetValue<T> implements StateProvider<T> {
  private final Class<? extends Record> stage;
  private final String key;
  private final Function<String, T> reader;
  private final Class<? extends ParameterReference<T>> field;
  private final Class<? extends Follower> follower;
  private Supplier<String> chosen = () -> "";
  private Supplier<String> filledFrom = () -> "";
  private Supplier<?> value = () -> "";

  /** Marks the hidden field that says which preset the others were filled from. */
  public interface FilledFrom extends ParameterReference<String> {}

  /** Gives the word of the chosen preset. */
  public abstract static class Follower implements StateProvider<String> {
    private final Function<StateProviderInitializer, Supplier<?>> preset;
    private Supplier<?> chosen = () -> "";

    protected <P> Follower(Class<? extends ParameterReference<P>> field) {
      preset = initializer -> initializer.computeFromValueSupplier(field);
    }

    @Override
    public final void init(StateProviderInitializer initializer) {
      initializer.computeBeforeOpenDialog();
      chosen = preset.apply(initializer);
    }

    @Override
    public final String computeState(NodeParametersInput input) {
      return Settings.text(chosen.get());
    }
  }

  protected PresetValue(
      Class<? extends Record> stage,
      String key,
      Function<String, T> reader,
      Class<? extends ParameterReference<T>> field,
      Class<? extends Follower> follower) {
    this.stage = stage;
    this.key = key;
    this.reader = reader;
    this.field = field;
    this.follower = follower;
  }

  @Override
  public final void init(StateProviderInitializer initializer) {
    chosen = initializer.computeFromProvidedState(follower);
    filledFrom = initializer.getValueSupplier(FilledFrom.class);
    value = initializer.getValueSupplier(field);
  }

  @Override
  public final T computeState(NodeParametersInput input) {
    return reader.apply(
        DialogPresets.refill(
            stage, key, Settings.text(value.get()), filledFrom.get(), chosen.get()));
  }
}
