package org.knime.node.parameters.widget.number;

public interface NumberInputWidgetValidation {
  abstract class MinValidation implements NumberInputWidgetValidation {
    protected abstract double getMin();
  }

  abstract class MaxValidation implements NumberInputWidgetValidation {
    protected abstract double getMax();
  }
}
