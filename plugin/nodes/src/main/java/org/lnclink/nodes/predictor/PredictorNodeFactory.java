package org.lnclink.nodes.predictor;

import java.util.List;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.PredictorDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.predict.Predictor;
import org.lnclink.report.page.ValuePages;

public final class PredictorNodeFactory extends StageNodeFactory {
  private static final Input<Table> PAIRS =
      Input.table("Pairs", "An lncRNA and a disease in each row.");
  private static final Input<Ontology> ONTOLOGY =
      Input.of(
              Ontology.class, "Ontology", "Takes the place of the ontology that the model carries.")
          .optional();
  private static final Output<Table> SCORED =
      Output.of(Table.class, "Scored pairs", "The same rows with their scores.").appendedTo(PAIRS);

  public static final StageNode<?> NODE =
      StageNode.of(PredictorDialog::new, Role.PREDICTOR)
          .describe(
              "Appends a model's score to each pair of a table.",
              """
              A higher score means a likelier link. It is not a probability. The score is missing
              where the model knows nothing about a name, and the node says how often.
              """)
          .keywords("score pairs", "apply model")
          .general()
          .survey(
              survey ->
                  survey.recognise(Predictor.recognised(Table.builder(survey.columns()).build())))
          .inputs(Input.MODEL, PAIRS, ONTOLOGY)
          .outputs(SCORED)
          .configure(
              (wiring, settings) -> {
                Predictor.requireColumns(wiring.headers(PAIRS), settings);
                wiring.set(SCORED, score(wiring.columns(PAIRS)));
              })
          .view(
              "What the scores were made from.",
              node -> ValuePages.provenance("Scores", node.provenance()))
          .execute(
              (run, settings) -> {
                Table pairs = run.get(PAIRS);
                Predictor.Result result =
                    Predictor.predict(
                        run.get(Input.MODEL),
                        pairs,
                        settings,
                        run.optional(ONTOLOGY),
                        run.progress());
                Table.Builder scores = Table.builder(score(pairs.columns()));
                for (float score : result.scores()) {
                  scores.cell(score);
                }
                run.set(SCORED, scores.build());
                run.madeBy(result.provenance());
              });

  public PredictorNodeFactory() {
    super(NODE);
  }

  private static List<Table.Column> score(List<Table.Column> input) {
    return List.of(Predictor.columns(input).get(input.size()));
  }
}
