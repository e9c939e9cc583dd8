package org.knime.node.parameters.array;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

@Retention(RetentionPolicy.RUNTIME)
public @interface ArrayWidget {
  String addButtonText() default "";

  String elementTitle() default "";

  ElementLayout elementLayout() default ElementLayout.VERTICAL_CARD;

  enum ElementLayout {
    VERTICAL_CARD,
    HORIZONTAL_SINGLE_LINE
  }
}
