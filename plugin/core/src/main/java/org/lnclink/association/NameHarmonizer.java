package org.lnclink.association;

import java.util.List;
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

  public static final List<Table.Column> NAME_COLUMNS = NameTable.COLUMNS;

  /**
   * @param table the associations with their matches
   * @param names each name, its match and the rule that made it, or else suggestions
   */
  public record Result(Table table, Table names, Provenance provenance) {}

  private NameHarmonizer() {}

  public static Result harmonize(
      Table table, Naming naming, NameSettings settings, Progress progress) {
    List<Associations> read =
        AssociationNetwork.read(List.of(table), naming, settings.layout(), progress);
    Associations associations = read.get(0);
    if (associations.rows.isEmpty()) {
      throw InputException.of("%s: there are no links.", table.name());
    }
    progress.report(0.5, "Listing names");
    Provenance.Builder made = Provenance.of(settings);
    NameTable names = new NameTable(associations.vocabulary, read);
    for (Side side : Side.values()) {
      names.add(side, associations.matches(side), name -> "", associations.rows);
    }
    names.summarise(made);
    associations.warnings.forEach(made::warn);
    associations.sources.forEach(made::source);
    associations.facts.forEach(made::fact);
    return new Result(HarmonizedTable.of(associations, table), names.table(progress), made.build());
  }
}
