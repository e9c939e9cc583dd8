package org.lnclink.names;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lnclink.association.Associations;
import org.lnclink.association.HarmonizedTable;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/**
 * Writes beside each name what it stands for. It renames and drops nothing: Association Network
 * filters the rows, and then merges the names that have one id.
 */
public final class NameHarmonizer {
  public static final List<Table.Column> COLUMNS = HarmonizedTable.COLUMNS;
  public static final List<Table.Column> NAME_COLUMNS = NameTable.COLUMNS;

  /**
   * @param table the associations with their matches
   * @param names each name, its match and the rule that made it, or else suggestions
   */
  public record Result(Table table, Table names, Provenance provenance) {}

  private NameHarmonizer() {}

  public static Result harmonize(
      Table table,
      @Nullable Ontology ontology,
      @Nullable Table aliases,
      @Nullable Table overrides,
      NameSettings settings,
      Progress progress) {
    Associations associations = Associations.read(table, settings, progress);
    Associations.requireChosenColumns(List.of(associations));
    if (associations.rows().isEmpty()) {
      throw InputException.of("%s: there are no links.", table.name());
    }
    Lexicon lexicon = new Lexicon(ontology, aliases, overrides, settings);
    Provenance.Builder made = Provenance.of(settings);
    Table.Builder names = Table.builder(NAME_COLUMNS);
    for (Side side : Side.values()) {
      progress.report(0.3 + 0.3 * side.ordinal(), "Matching " + side.noun() + " names");
      Map<String, Match> matches =
          NameTable.distinct(lexicon.annotate(associations, side, progress), name -> "");
      NameTable.add(names, side, matches, lexicon, progress);
      if (lexicon.covers(side)) {
        NameTable.summarise(side, matches, made);
      }
    }
    NameTable.warnOfUnused(lexicon.unusedOverrides(List.of(associations)), made);
    associations.warnings().forEach(made::warn);
    associations.sources().forEach(made::source);
    associations.facts().forEach(made::fact);
    return new Result(HarmonizedTable.of(associations), names.build(), made.build());
  }
}
