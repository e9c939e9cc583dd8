package org.lnclink.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks the record that holds a stage's settings. Each component carries a {@link Setting}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Stage {
  /** The STAGE of {@code --set STAGE.SETTING=VALUE}. */
  String key();

  /** The name of the stage's node, which provenance and messages use too. */
  String title();
}
