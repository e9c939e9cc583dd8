package org.lnclink.nodes.loopstart;

import java.util.Map;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.evaluation.loop.FoldLoop;
import org.lnclink.evaluation.loop.LoopStartSettings;
import org.lnclink.nodes.adapter.LoopNodeFactory;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.LoopStartDialog;
import org.lnclink.nodes.port.Preview;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Loop;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.Run;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Settings;
import org.lnclink.split.Fold;
import org.lnclink.split.SplitSettings;

public final class LoopStartNodeFactory extends LoopNodeFactory {
  private static final Input<Network> NETWORK =
      Input.of(Network.class, "Network", "All known links.");
  private static final Input<Table> FOLDS =
      Input.table("Folds", "Your own folds, in place of the split that the dialog sets.")
          .optional();
  private static final Output<Network> TRAINING =
      Output.of(
          Network.class,
          "Training network",
          "The network without this round's test links, for every node that reads links.");
  private static final Output<Fold> FOLD =
      Output.of(Fold.class, "Fold", "This round's test, for Cross-Validation Loop End.");

  public static final StageNode<?> NODE =
      StageNode.of(LoopStartDialog::new, Role.LOOP_START)
          .describe(
              "Splits a network into folds, and hides one fold's test links in each round.",
              """
              It is
              Partitioner, a loop start and Hold Out in one node. Connect the training network to
              any number of learners, and their models and the fold to Cross-Validation Loop End.

              On a dated table the default is a split at several cut-offs in time, which tests what a
              model of the whole table does. Otherwise it is a split over pairs.

              The flow variables "fold", "currentIteration" and "maxIterations" say where the loop stands.
              """)
          .keywords("folds", "split", "time split", "X-Partitioner")
          .general()
          .inputs(NETWORK, FOLDS)
          .outputs(TRAINING, FOLD)
          .configure(LoopStartNodeFactory::configure)
          .view(
              "The training network of the latest fold.", node -> ValuePages.of(node.get(TRAINING)))
          .execute(LoopStartNodeFactory::next);

  public LoopStartNodeFactory() {
    super(NODE, new StageNodeFactory(NODE) {});
  }

  private static void configure(PortSpecs wiring, LoopStartSettings settings) {
    if (wiring.has(FOLDS) && !settings.partitioner().equals(Settings.of(SplitSettings.class))) {
      throw new InputException(
          "A table of folds is connected, and it gives the split and its unknown pairs. Set those back to their defaults, or disconnect the table.");
    }
    count(wiring.variables(), "", 0, 0);
    wiring.sees(TRAINING, Preview.Scope.FOLD);
    wiring.sees(FOLD, Preview.Scope.FOLD);
  }

  private static void next(Run run, LoopStartSettings settings) {
    Loop loop = run.loop();
    FoldLoop folds =
        loop.kept(
            FoldLoop.class,
            () -> new FoldLoop(run.get(NETWORK), run.optional(FOLDS), settings, run.progress()));
    Fold fold = folds.fold(loop.round(), run.progress());
    loop.endAfter(folds.size());
    count(run.variables(), fold.name(), loop.round(), folds.size());
    run.madeBy(folds.provenance(fold));
    run.set(TRAINING, fold.training());
    run.set(FOLD, fold);
  }

  private static void count(Map<String, Object> variables, String fold, int round, int rounds) {
    variables.put("fold", fold);
    variables.put(Loop.ROUND, round);
    variables.put("maxIterations", rounds);
  }
}
