package org.lnclink.nodes.baseline;

import org.lnclink.data.Similarity;
import org.lnclink.model.baseline.Baseline;
import org.lnclink.model.baseline.BaselineSettings;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.BaselineDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;

public final class BaselineNodeFactory extends StageNodeFactory {
  private static final Input<Similarity> SIMILARITIES =
      Input.of(
              Similarity.class,
              "Similarities",
              "Add a port for each similarity that the random walk may follow.")
          .repeated(0, 0);

  public static final StageNode<?> NODE =
      StageNode.of(BaselineDialog::new, Role.LEARNER)
          .describe(
              "Scores pairs by the degree product, or by a random walk with restart.",
              """
              The degree product multiplies the numbers of links of the lncRNA and the disease. A
              model that does no better has learned only which names are well studied.
              """)
          .keywords("learner", "degree", "popularity", "random walk", "RWR")
          .general()
          .configure(
              (wiring, settings) -> {
                if (settings.method() == BaselineSettings.Method.DEGREE
                    && wiring.has(SIMILARITIES)) {
                  wiring.doubt("The degree product does not use similarities.");
                }
              })
          .inputs(Input.NETWORK, SIMILARITIES)
          .outputs(Output.MODEL)
          .view("What the model was made from.", node -> ValuePages.of(node.get(Output.MODEL)))
          .execute(
              (run, settings) ->
                  run.set(
                      Output.MODEL,
                      Baseline.train(
                          run.get(Input.NETWORK),
                          run.all(SIMILARITIES),
                          settings,
                          run.progress())));

  public BaselineNodeFactory() {
    super(NODE);
  }
}
