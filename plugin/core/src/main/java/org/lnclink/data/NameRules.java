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
        boolean wordForms,
    @Setting(
            title = "Know the field's variants",
            help =
                "Matches gastric to stomach and MALAT-1 to MALAT1, doubts a synonym that is narrower or broader than its term, and places an unmatched disease under the term that it specialises.",
            initial = "true",
            group = "Matching")
        boolean variants) {
  public static final NameRules DEFAULT = Settings.of(NameRules.class);
}
