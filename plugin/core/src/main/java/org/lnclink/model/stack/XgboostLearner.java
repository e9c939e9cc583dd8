package org.lnclink.model.stack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ml.dmlc.xgboost4j.java.Booster;
import ml.dmlc.xgboost4j.java.DMatrix;
import ml.dmlc.xgboost4j.java.XGBoost;
import ml.dmlc.xgboost4j.java.XGBoostError;
import org.lnclink.math.trees.PairGrid;
import org.lnclink.math.trees.Tree;
import org.lnclink.math.trees.Trees;
import org.lnclink.runtime.Progress;

/** Trains with XGBoost, and hands back its trees in our own form. */
final class XgboostLearner {
  /** A line of a dump, such as "0:[f2<0.5] yes=1,no=2,missing=1" or "1:leaf=-0.1". */
  private static final Pattern NODE =
      Pattern.compile("(\\d+):(?:leaf=(\\S+)|\\[f(\\d+)<([^\\]]+)] yes=(\\d+),no=(\\d+))");

  private XgboostLearner() {}

  static void load() {
    try {
      new DMatrix(new float[1], 1, 1, Float.NaN).dispose();
    } catch (XGBoostError e) {
      throw new IllegalStateException(e);
    }
  }

  static Trees fit(
      PairGrid grid,
      Pairs pairs,
      int[] features,
      StackSettings settings,
      int seed,
      Progress progress) {
    float[] targets = pairs.targets();
    double share = Arrays.stream(pairs.classes()).average().orElseThrow();
    Map<String, Object> parameters = new TreeMap<>();
    parameters.put("objective", "binary:logistic");
    parameters.put("tree_method", "hist");
    parameters.put("base_score", (float) share);
    parameters.put("eta", settings.xgboostRate());
    parameters.put("max_depth", settings.xgboostDepth());
    parameters.put("nthread", 1);
    parameters.put("verbosity", 0);
    parameters.put("seed", seed);
    try {
      DMatrix table =
          new DMatrix(pairs.table(grid, features), pairs.size(), features.length, Float.NaN);
      try {
        table.setLabel(targets);
        List<Tree> trees = new ArrayList<>();
        for (String dump : boost(table, parameters, settings.xgboostTrees(), progress)) {
          trees.add(parse(dump, features));
        }
        return new Trees((float) StrictMath.log(share / (1 - share)), trees, new double[0]);
      } finally {
        table.dispose();
      }
    } catch (XGBoostError e) {
      throw new IllegalStateException("XGBoost failed: " + e.getMessage(), e);
    }
  }

  private static String[] boost(
      DMatrix table, Map<String, Object> parameters, int rounds, Progress progress)
      throws XGBoostError {
    Booster booster = XGBoost.train(table, parameters, 0, Map.of(), null, null);
    try {
      for (int round = 0; round < rounds; round++) {
        progress.check();
        booster.update(table, round);
      }
      return booster.getModelDump((String) null, false);
    } finally {
      booster.dispose();
    }
  }

  /** A dump lists each node after its parent. XGBoost goes left below a threshold, not at it. */
  static Tree parse(String dump, int[] features) {
    Tree.Builder tree = new Tree.Builder();
    Map<String, Integer> ours = new HashMap<>();
    for (Matcher line = NODE.matcher(dump); line.find(); ) {
      int node = ours.getOrDefault(line.group(1), 0);
      if (line.group(2) != null) {
        tree.output(node, Float.parseFloat(line.group(2)));
      } else {
        float threshold = Math.nextDown(Float.parseFloat(line.group(4)));
        int left = tree.split(node, features[Integer.parseInt(line.group(3))], threshold);
        ours.put(line.group(5), left);
        ours.put(line.group(6), left + 1);
      }
    }
    return tree.build();
  }
}
