package org.lnclink.nodes.nameharmonizer;

import org.lnclink.association.HarmonizedTable;
import org.lnclink.association.NameHarmonizer;
import org.lnclink.association.Naming;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.NameDialog;
import org.lnclink.nodes.stage.BiologyChain;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.nodes.stage.Surveys;
import org.lnclink.report.page.ValuePages;

public final class NameHarmonizerNodeFactory extends StageNodeFactory {
  private static final Input<Table> ASSOCIATIONS =
      Input.table("Associations", "A database export or a list of pairs.").withRowIds();
  private static final Input<Ontology> ONTOLOGY =
      Input.of(Ontology.class, "Ontology", "The terms that diseases are matched to.").optional();
  private static final Input<Table> ALIASES =
      Input.table("Aliases", "lncRNA symbols and their aliases.").optional();
  private static final Input<Table> OVERRIDES =
      Input.table("Overrides", "Your own matches, which win over all others.").optional();
  private static final Output<Table> HARMONIZED =
      Output.of(
          Table.class,
          "Harmonized",
          "The records with their matches and then your other columns, for Association Network.");
  private static final Output<Table> NAMES =
      Output.table(
          "Names",
          "How each name was matched, with suggestions for those that were not.",
          NameHarmonizer.NAME_COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(NameDialog::new, Role.MANIPULATOR)
          .describe(
              "Matches diseases to ontology terms, and lncRNAs to their symbols.",
              """
              Diseases match by id, label, exact synonym and equivalent cross-reference, and in
              spite of word order, plurals and variants such as gastric for stomach. lncRNAs match
              by symbol, alias and Ensembl id, however they are punctuated. The network carries this
              knowledge on, so later nodes understand the same names.

              It never guesses. An ambiguous or unmatched name stays as it is, and is listed with
              the term that it falls under, its probable twins and suggestions. Put your decisions
              in the overrides.
              """)
          .keywords("synonyms", "aliases", "HGNC", "match")
          .survey(Surveys::associations)
          .inputs(ASSOCIATIONS, ONTOLOGY, ALIASES, OVERRIDES, Input.CATALOGUE)
          .outputs(HARMONIZED, NAMES)
          .configure(
              (wiring, settings) ->
                  wiring.set(HARMONIZED, HarmonizedTable.columns(wiring.columns(ASSOCIATIONS))))
          .view(
              "How many names were matched.",
              node -> ValuePages.provenance("Names", node.provenance()))
          .execute(
              (run, settings) -> {
                NameHarmonizer.Result result =
                    NameHarmonizer.harmonize(
                        run.get(ASSOCIATIONS),
                        Naming.of(
                                run.optional(ONTOLOGY),
                                run.optional(ALIASES),
                                run.optional(OVERRIDES),
                                settings.rules())
                            .withGenes(
                                BiologyChain.given(run, Input.CATALOGUE).catalogue().orElse(null)),
                        settings,
                        run.progress());
                run.set(HARMONIZED, result.table());
                run.set(NAMES, result.names());
                run.madeBy(result.provenance());
              });

  public NameHarmonizerNodeFactory() {
    super(NODE);
  }
}
