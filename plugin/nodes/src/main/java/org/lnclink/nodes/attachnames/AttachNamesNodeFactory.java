package org.lnclink.nodes.attachnames;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.io.matrix.NameListSettings;
import org.lnclink.io.matrix.NameListSettings.Content;
import org.lnclink.io.matrix.NameLists;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.NameListDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Run;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;

public final class AttachNamesNodeFactory extends StageNodeFactory {
  private static final Input<Table> NUMBERS =
      Input.table("Numbers", "A matrix without names, or pairs of numbers.");
  private static final Input<Table> LNCRNAS =
      Input.table("lncRNA names", "One name a row, in the order of the numbers.").optional();
  private static final Input<Table> DISEASES =
      Input.table("Disease names", "One name a row, in the order of the numbers.").optional();
  private static final Output<Table> MATRIX =
      Output.of(Table.class, "Matrix", "For Association Network or Table to Similarity.");

  public static final StageNode<?> NODE =
      StageNode.of(NameListDialog::new, Role.MANIPULATOR)
          .describe(
              "Joins a published matrix and the lists of names that are shipped beside it.",
              """
              This is the one place where rows are joined by position, so the sizes must fit. A side
              without a list is numbered as Association Network numbers it, which lets a similarity
              without names share the order of links without names.

              A table that has names of its own passes through.
              """)
          .keywords("matrix", "labels", "benchmark")
          .general()
          .inputs(NUMBERS, LNCRNAS, DISEASES)
          .outputs(MATRIX)
          .execute((run, settings) -> run.set(MATRIX, attach(run, settings)));

  public AttachNamesNodeFactory() {
    super(NODE);
  }

  private static Table attach(Run run, NameListSettings settings) {
    run.progress().report(0.5, "Attaching names");
    Table table = run.get(NUMBERS);
    List<String> lncrnas = names(run.optional(LNCRNAS));
    List<String> diseases = names(run.optional(DISEASES));
    if (settings.content() == Content.LINKS) {
      return NameLists.links(table, lncrnas, diseases, settings.orientation());
    }
    Side side = settings.content() == Content.LNCRNA_SIMILARITY ? Side.LNCRNA : Side.DISEASE;
    List<String> names = side == Side.LNCRNA ? lncrnas : diseases;
    return NameLists.similarity(
        table, names.isEmpty() ? NameLists.numbered(side, NameLists.unnamedRows(table)) : names);
  }

  private static List<String> names(@Nullable Table list) {
    return list == null ? List.of() : NameLists.read(list);
  }
}
