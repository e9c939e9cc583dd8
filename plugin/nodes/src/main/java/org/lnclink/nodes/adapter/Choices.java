package org.lnclink.nodes.adapter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.StringChoice;

/** The entries of a dialog's column chooser. */
public final class Choices {
  private Choices() {}

  /** The columns of every input table. Where the default is to recognise it, that comes first. */
  public static List<StringChoice> columns(NodeParametersInput input, boolean recognised) {
    List<StringChoice> choices = new ArrayList<>();
    if (recognised) {
      choices.add(new StringChoice("", "(recognise by header)"));
    }
    Arrays.stream(input.getInPortSpecs())
        .filter(DataTableSpec.class::isInstance)
        .flatMap(spec -> Arrays.stream(((DataTableSpec) spec).getColumnNames()))
        .distinct()
        .forEach(name -> choices.add(new StringChoice(name, name)));
    return choices;
  }
}
