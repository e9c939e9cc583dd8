package org.lnclink.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The one statement of a setting's default, range and wording, which dialogs and flags read. The
 * component's name is its permanent key. It is an int, long, double, boolean, String or enum, or a
 * List of Strings or numbers.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Setting {
  String title();

  String help();

  /** The default, as it would be typed on the command line. */
  String initial();

  double min() default Double.NEGATIVE_INFINITY;

  double max() default Double.POSITIVE_INFINITY;

  /** Whether dialogs keep it under Advanced. */
  boolean advanced() default false;

  /** Whether the text names a column of the stage's table; empty then means "recognise it". */
  boolean column() default false;

  /** The heading that it stands under, with the settings next to it that have the same. */
  String group() default "";

  /**
   * When it applies: another setting of the stage and the values under which it does, as in {@code
   * "split=pairs|diseases"}. Empty means always.
   */
  String when() default "";

  /**
   * What stands between the items of a list of texts. Numbers take commas, semicolons or spaces.
   */
  String separator() default ";";

  /**
   * What a dialog calls a value, as in {@code "auto=Recognise"}: a choice whose own word will not
   * do, or a word that a picker offers before the input's names. In the help, a sentence about one
   * value starts with its word and a colon.
   */
  String[] labels() default {};

  Pick pick() default Pick.NOTHING;

  /** At most one. */
  Unset[] unset() default {};
}
