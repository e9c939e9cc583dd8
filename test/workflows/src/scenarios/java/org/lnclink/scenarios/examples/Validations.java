package org.lnclink.scenarios.examples;

import java.util.Map;
import org.lnclink.scenarios.KnimeNodes;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;

/** The example workflows that evaluate. */
final class Validations {
  private Validations() {}

  static void comparison(Canvas canvas) throws Exception {
    canvas.title(
        8,
        "Cross-validation that compares models",
        "Three models on the same folds, beside the degree product. Execute all nodes, and open the view of Cross-Validation Loop End.");
    Output network = Examples.read(canvas, 5).network();
    canvas.step(
        3, 3, 5, "Split", "Each round hides one fold's links. Semantic similarity reads none.");
    canvas.step(
        4,
        6,
        5,
        "Train",
        "Whatever reads links takes them from the loop start. Connect a GIP node to Association Network instead, and the loop end refuses the model.");
    canvas.step(7, 7, 5, "Evaluate", "Add a port for each further model.");
    Node start = canvas.add("LoopStart", 3, 0, "one fold at a time", network);
    Output training = start.out();
    Output semantic = canvas.add("SemanticSimilarity", 3, 2, "diseases", network).out();
    Output lncrnas = Methods.gip(canvas, 4, 3, "lncrna", training);
    Output diseases = Methods.gip(canvas, 4, 4, "disease", training);
    Node gcn =
        canvas.add("GcnAttention", 5, 4, "three views", training, lncrnas, semantic, diseases);
    Node ranker = canvas.add("LinkRanker", 6, 1, "the default model", training);
    Node walk =
        canvas
            .add("Baseline", 6, 2, "random walk", training, semantic)
            .set("method", "random-walk");
    Node stack = canvas.add("StackingEnsemble", 6, 3, "MAGCNSE", training, gcn.out());
    canvas.add("LoopEnd", 7, 0, "the report", start.out(1), ranker.out(), walk.out(), stack.out());
  }

  static void sweep(Canvas canvas) throws Exception {
    canvas.title(
        9,
        "A parameter sweep",
        "One cross-validation for each value of a setting, on the same folds. Execute all nodes, and open Evaluation Summary's view.");
    Examples.Study study = Examples.read(canvas, 3);
    canvas.step(3, 3, 3, "Vary", "The flow variable loop_value takes three values.");
    canvas.step(
        4,
        6,
        3,
        "Cross-validate",
        "The variable controls Baseline's restart probability. The loop end gives each mean as a flow variable, such as aupr_all.");
    canvas.step(
        7,
        8,
        3,
        "Compare",
        "The models are named after the setting that differs. The best one's figures are too high, since these folds chose it.");
    Node values =
        canvas
            .add(KnimeNodes.INTERVAL_LOOP_START, 3, 0, "0.25, 0.5, 0.75", study.data().out())
            .set(Map.of("from", 0.25, "to", 0.75, "step", 0.25));
    Node start = canvas.add("LoopStart", 4, 1, "one fold at a time", study.network()).after(values);
    Node walk =
        canvas
            .add("Baseline", 5, 2, "random walk", start.out())
            .set("method", "random-walk")
            .control("restart", "loop_value");
    Node end = canvas.add("LoopEnd", 6, 1, "all folds", start.out(1), walk.out());
    Node all = canvas.collect(7, 1, "all values", end.out(2), end.out(3));
    canvas.add("EvaluationSummary", 8, 1, "the report", all.out(), all.out(1));
  }

  static void knimeLearner(Canvas canvas) throws Exception {
    canvas.title(
        11,
        "One of KNIME's own learners",
        "Pair Features turns an embedding into a table that any classifier can learn from, and"
            + " Evaluation takes its scores back. Execute all nodes, and open Evaluation Summary's view.");
    canvas.step(0, 1, 3, "Read", Examples.READ_ADVICE);
    canvas.step(2, 3, 3, "Split", "One split needs no loop.");
    canvas.step(
        4, 6, 3, "Describe the pairs", "The embedding is learned from the training links alone.");
    canvas.step(
        7,
        8,
        3,
        "Learn",
        "Any classifier fits here. Leave the two name columns out of its features, and turn on its predictor's probabilities.");
    canvas.step(
        9,
        10,
        3,
        "Evaluate",
        "The feature columns tell the leak check which links lie behind them. Scorer passes over pairs that the fold does not test.");
    Node data = canvas.add("ExampleData", 0, 0, "made up");
    Output network = canvas.add("AssociationNetwork", 1, 0, "known links", data.out()).out();
    Node split = canvas.add("Partitioner", 2, 1, "a single split", network).set("split", "single");
    Node holdOut = canvas.add("HoldOut", 3, 0, "hides the test links", network, split.out());
    Output training = holdOut.out();
    Output lncrnas = Methods.gip(canvas, 4, 1, "lncrna", training);
    Output diseases = Methods.gip(canvas, 4, 2, "disease", training);
    Node gcn = canvas.add("GcnAttention", 5, 2, "two views", training, lncrnas, diseases);
    Node pairs =
        canvas
            .add(
                "PairFeatures", 6, 1, "to learn, and to score", training, holdOut.out(1), gcn.out())
            .set("toScore", "all");
    Node learner =
        canvas
            .add(KnimeNodes.LOGISTIC_LEARNER, 7, 2, "class: label", pairs.out())
            .set(
                Map.of(
                    "target",
                    "label",
                    "column-filter/excluded_names",
                    new String[] {"lncrna", "disease"},
                    "prior",
                    "Gauss",
                    "maxEpoch",
                    1000,
                    "epsilon",
                    0.001,
                    "calcCoefficientStatistics",
                    false,
                    "seed",
                    "1"));
    Node predictor =
        canvas
            .add(
                KnimeNodes.LOGISTIC_PREDICTOR,
                8,
                1,
                "with probabilities",
                learner.out(),
                pairs.out(1))
            .set("include_probabilites", true);
    Node evaluation =
        canvas
            .add("Evaluation", 9, 0, "scored pairs", holdOut.out(1), null, predictor.out())
            .set("name", "logistic regression");
    canvas.add("EvaluationSummary", 10, 0, "the report", evaluation.out(), evaluation.out(1));
    Node labelled =
        canvas.add(
            KnimeNodes.COLUMN_APPENDER,
            9,
            2,
            "with the test labels",
            predictor.out(),
            pairs.out(2));
    canvas
        .add(KnimeNodes.SCORER, 10, 2, "confusion matrix", labelled.out())
        .fill(Map.of("first", "label", "second", "Prediction (label)"));
  }
}
