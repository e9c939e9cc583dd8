package org.lnclink.nodes.tunedlearner;

import java.util.List;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.model.Knowledge;
import org.lnclink.model.TrainingData;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.TuningDialog;
import org.lnclink.nodes.stage.BiologyChain;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Entrant;
import org.lnclink.pipeline.Honoured;
import org.lnclink.report.page.ValuePages;
import org.lnclink.runtime.InputException;
import org.lnclink.tuning.Grid;
import org.lnclink.tuning.Tuner;
import org.lnclink.tuning.TuningSettings;

public final class TunedLearnerNodeFactory extends StageNodeFactory {
  private static final Input<Ontology> ONTOLOGY =
      Input.of(
              Ontology.class,
              "Ontology",
              "Relates diseases to each other. Unconnected, the network's own is used.")
          .optional();
  private static final Input<Similarity> DISEASES =
      Input.of(
              Similarity.class,
              "Disease similarity",
              "One that has seen no links, in place of the ontology's.")
          .covering(Side.DISEASE)
          .optional();
  private static final Input<Similarity> LNCRNAS =
      Input.of(
              Similarity.class,
              "lncRNA similarity",
              "One that has seen no links, such as that of sequences.")
          .covering(Side.LNCRNA)
          .optional();
  private static final Output<Table> TRIED =
      Output.table(
          "Tried",
          "Each combination of values, with its mean over the inner folds.",
          Tuner.COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(TuningDialog::new, Role.LEARNER)
          .describe(
              "Trains a whole model, with settings chosen on inner folds of its training links.",
              """
              It runs all the stages of the Link Ranker, NAGTLDA, MAGCNSE or the random walk, and first
              chooses among the values that you list. Each combination is measured on folds of the connected network, so inside a cross-validation no test link has a part in the choice.

              Evaluation reports each fold's choice in the column "tuned".
              """)
          .keywords(
              "NAGTLDA", "MAGCNSE", "hyperparameter", "grid search", "nested cross-validation")
          .general()
          .inputs(Input.NETWORK, ONTOLOGY, DISEASES, LNCRNAS, Input.BIOLOGY)
          .outputs(Output.MODEL, TRIED)
          .configure((ports, settings) -> tuner(settings))
          .view(
              "The values that were tried, and the choice.",
              node -> ValuePages.tuned(node.get(Output.MODEL), node.get(TRIED)))
          .execute(
              (run, settings) -> {
                Knowledge knowledge =
                    new Knowledge(
                        run.ontology(ONTOLOGY, run.get(Input.NETWORK)),
                        run.optional(DISEASES),
                        run.optional(LNCRNAS),
                        BiologyChain.given(run, Input.BIOLOGY)
                            .withCatalogueOf(run.get(Input.NETWORK)));
                Tuner.Result result =
                    tuner(settings)
                        .train(TrainingData.of(run.get(Input.NETWORK), knowledge), run.progress());
                run.set(Output.MODEL, result.model());
                run.set(TRIED, result.tried());
              });

  public TunedLearnerNodeFactory() {
    super(NODE);
  }

  private static Tuner tuner(TuningSettings settings) {
    if (settings.grid().isEmpty()) {
      throw new InputException("Add a setting under \"Values to try\".");
    }
    List<Entrant> entrants = Entrant.of(List.of(settings.model()), Grid.of(settings.grid()));
    Configuration base = Configuration.of().withSeed(settings.seed());
    Honoured.require(base, entrants, List.of());
    return new Tuner(entrants.get(0).trainer(), base.with(entrants.get(0).changes()), settings);
  }
}
