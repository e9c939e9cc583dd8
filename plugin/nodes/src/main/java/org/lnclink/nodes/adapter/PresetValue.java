package org.lnclink.nodes.adapter;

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
  private Supplier<String> chosen = () -> "";
  private Supplier<String> filledFrom = () -> "";
  private Supplier<?> value = () -> "";

  /** Marks the choice of preset. */
  public interface Chosen extends ParameterReference<String> {}

  /** Marks the hidden field that says which preset the others were filled from. */
  public interface FilledFrom extends ParameterReference<String> {}

  /** Gives the hidden field the chosen preset. */
  public static final class Follower implements StateProvider<String> {
    private Supplier<String> chosen = () -> "";

    @Override
    public void init(StateProviderInitializer initializer) {
      initializer.computeBeforeOpenDialog();
      chosen = initializer.computeFromValueSupplier(Chosen.class);
    }

    @Override
    public String computeState(NodeParametersInput input) {
      return chosen.get();
    }
  }

  protected PresetValue(
      Class<? extends Record> stage,
      String key,
      Function<String, T> reader,
      Class<? extends ParameterReference<T>> field) {
    this.stage = stage;
    this.key = key;
    this.reader = reader;
    this.field = field;
  }

  @Override
  public final void init(StateProviderInitializer initializer) {
    initializer.computeBeforeOpenDialog();
    chosen = initializer.computeFromValueSupplier(Chosen.class);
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
