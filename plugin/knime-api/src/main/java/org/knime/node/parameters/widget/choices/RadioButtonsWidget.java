package org.knime.node.parameters.widget.choices;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

@Retention(RetentionPolicy.RUNTIME)
public @interface RadioButtonsWidget {}
