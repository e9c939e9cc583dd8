package org.lnclink.data;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Settings;
import org.lnclink.settings.Stage;

/** How far a name may be from a term's label and still match it. */
@Stage(key = "names", title = "Name Harmonizer")
public record NameRules(
    @Setting(
            title = "Match synonyms",
            help = "Matches a disease by an exact synonym or a cross-reference of a term.",
            initial = "true",
            group = "Matching")
        boolean synonyms,
    @Setting(
            title = "Match word forms",
            help =
                "Matches a disease whose name differs from a term's only in word order, punctuation, plural or possessive.",
            initial = "true",
            group = "Matching")
        boolean wordForms) {
  public static final NameRules DEFAULT = Settings.of(NameRules.class);
}
