package org.lnclink.nodes.form;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;
import org.lnclink.pipeline.Models;
import org.lnclink.settings.Settings;
import org.lnclink.settings.Stage;

/** The fields for one item of a list. */
public interface ItemRow extends NodeParameters {
  /** Takes the item as the command line has it. */
  void fill(String item);

  String item();

  /** One input's weight. */
  final class Weight implements ItemRow {
    @Widget(title = "Weight", description = "What this input counts for.")
    double value = 1;

    @Override
    public void fill(String item) {
      value = Double.parseDouble(item);
    }

    @Override
    public String item() {
      return Settings.text(value);
    }
  }

  /** COLUMN=DISEASE. */
  final class Tie implements ItemRow {
    @Widget(title = "Column", description = "A column of the table.")
    @ChoicesProvider(Headers.class)
    String column = "";

    @Widget(title = "Disease", description = "The disease that it is about, if any.")
    String disease = "";

    @Override
    public void fill(String item) {
      column = StringUtils.substringBeforeLast(item, "=").strip();
      disease = StringUtils.substringAfterLast(item, "=").strip();
    }

    @Override
    public String item() {
      return column + "=" + disease;
    }

    static final class Headers implements StringChoicesProvider {
      @Override
      public List<StringChoice> computeState(NodeParametersInput input) {
        return Offers.plain(
                Stream.of(input.getInPortSpecs())
                    .filter(DataTableSpec.class::isInstance)
                    .flatMap(spec -> Stream.of(((DataTableSpec) spec).getColumnNames())))
            .toList();
      }
    }
  }

  /** STAGE.SETTING=A,B,C. */
  final class Trial implements ItemRow {
    @Widget(title = "Setting", description = "A setting of one of the model's nodes.")
    @ChoicesProvider(Keys.class)
    String setting = "";

    @Widget(title = "Values", description = "Type each value, and press Enter.")
    String[] values = {};

    @Override
    public void fill(String item) {
      setting = StringUtils.substringBefore(item, "=").strip();
      values = StringUtils.stripAll(StringUtils.split(StringUtils.substringAfter(item, "="), ','));
    }

    @Override
    public String item() {
      return setting + "=" + String.join(",", values);
    }

    /** Marks the field that chooses the model. */
    public interface ChosenModel extends ParameterReference<String> {}

    static final class Keys implements StringChoicesProvider {
      private Supplier<String> model = () -> "";

      @Override
      public void init(StateProviderInitializer initializer) {
        initializer.computeBeforeOpenDialog();
        model = initializer.computeFromValueSupplier(ChosenModel.class);
      }

      @Override
      public List<StringChoice> computeState(NodeParametersInput input) {
        List<StringChoice> keys = new ArrayList<>();
        for (Class<? extends Record> stage :
            Models.ALL.stream()
                .filter(trainer -> trainer.name().equalsIgnoreCase(model.get()))
                .flatMap(trainer -> trainer.stages().stream())
                .toList()) {
          Stage named = Settings.stage(stage);
          Settings.entries(stage).stream()
              .filter(entry -> !entry.list() && !entry.setting().column())
              .forEach(
                  entry ->
                      keys.add(
                          new StringChoice(
                              named.key() + "." + entry.key(),
                              named.title() + ": " + Wording.title(stage, entry))));
        }
        return keys;
      }
    }
  }
}
