package org.lnclink.settings;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The value that turns a text or a whole number off. A dialog shows it as an unticked box. */
@Retention(RetentionPolicy.RUNTIME)
@Target({})
public @interface Unset {
  String value();

  /** What then happens, such as "keeps all years". */
  String means();

  /** What a dialog proposes when the box is ticked. */
  String start() default "";
}
