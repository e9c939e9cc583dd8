package org.lnclink.model.stack;

import com.microsoft.ml.lightgbm.SWIGTYPE_p_float;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_int;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_long_long;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_p_void;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_void;
import com.microsoft.ml.lightgbm.lightgbmlib;
import com.microsoft.ml.lightgbm.lightgbmlibConstants;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.lnclink.math.linalg.BundledLibraries;
import org.lnclink.math.trees.PairGrid;
import org.lnclink.math.trees.Tree;
import org.lnclink.math.trees.Trees;
import org.lnclink.runtime.Progress;

/**
 * Trains with LightGBM, and hands back its trees in our own form. It calls LightGBM's own bindings,
 * because the wrapper around them rewrites one file in the temporary folder each time that it
 * starts, which crashes any other process that has that file loaded.
 */
final class LightgbmLearner implements AutoCloseable {
  /** The first guess at a model's length; the bindings retry where it is too short. */
  private static final long MODEL_BYTES = 1 << 20;

  private final Deque<Runnable> releases = new ArrayDeque<>();

  private LightgbmLearner() {}

  static void load() {
    String system = SystemUtils.IS_OS_WINDOWS ? "windows" : SystemUtils.IS_OS_MAC ? "osx" : "linux";
    String suffix = SystemUtils.IS_OS_WINDOWS ? ".dll" : SystemUtils.IS_OS_MAC ? ".dylib" : ".so";
    String processor = "aarch64".equals(SystemUtils.OS_ARCH) ? "aarch64" : "x86_64";
    String library = "/lightgbm4j/" + system + "/" + processor + "/lib_lightgbm";
    BundledLibraries.load(library + suffix);
    BundledLibraries.load(library + "_swig" + suffix);
  }

  static Trees fit(
      PairGrid grid,
      Pairs pairs,
      int[] features,
      StackSettings settings,
      int seed,
      Progress progress) {
    String parameters =
        String.format(
            Locale.ROOT,
            "objective=binary learning_rate=%s max_depth=%d num_leaves=%d seed=%d metric=none"
                + " num_threads=1 deterministic=true force_col_wise=true verbosity=-1",
            settings.lightgbmRate(),
            settings.lightgbmDepth(),
            settings.lightgbmLeaves(),
            seed);
    try (LightgbmLearner memory = new LightgbmLearner()) {
      SWIGTYPE_p_void table = memory.table(grid, pairs, features, parameters);
      return parse(memory.boost(table, parameters, settings.lightgbmTrees(), progress), features);
    }
  }

  private SWIGTYPE_p_void table(PairGrid grid, Pairs pairs, int[] features, String parameters) {
    int type = lightgbmlibConstants.C_API_DTYPE_FLOAT32;
    SWIGTYPE_p_void cells = copy(pairs.table(grid, features));
    SWIGTYPE_p_void table =
        create(
            handle ->
                lightgbmlib.LGBM_DatasetCreateFromMat(
                    cells, type, pairs.size(), features.length, 1, parameters, null, handle));
    releases.push(() -> lightgbmlib.LGBM_DatasetFree(table));
    check(
        lightgbmlib.LGBM_DatasetSetField(
            table, "label", copy(pairs.targets()), pairs.size(), type));
    return table;
  }

  private String boost(SWIGTYPE_p_void table, String parameters, int rounds, Progress progress) {
    SWIGTYPE_p_void booster =
        create(handle -> lightgbmlib.LGBM_BoosterCreate(table, parameters, handle));
    releases.push(() -> lightgbmlib.LGBM_BoosterFree(booster));
    SWIGTYPE_p_int finished = lightgbmlib.new_intp();
    releases.push(() -> lightgbmlib.delete_intp(finished));
    for (int round = 0; round < rounds && lightgbmlib.intp_value(finished) == 0; round++) {
      progress.check();
      check(lightgbmlib.LGBM_BoosterUpdateOneIter(booster, finished));
    }
    SWIGTYPE_p_long_long length = lightgbmlib.new_int64_tp();
    releases.push(() -> lightgbmlib.delete_int64_tp(length));
    String model =
        lightgbmlib.LGBM_BoosterSaveModelToStringSWIG(booster, 0, -1, 0, MODEL_BYTES, length);
    check(model == null ? -1 : 0);
    return model;
  }

  private SWIGTYPE_p_void create(ToIntFunction<SWIGTYPE_p_p_void> call) {
    SWIGTYPE_p_p_void handle = lightgbmlib.new_voidpp();
    releases.push(() -> lightgbmlib.delete_voidpp(handle));
    check(call.applyAsInt(handle));
    return lightgbmlib.voidpp_value(handle);
  }

  private SWIGTYPE_p_void copy(float[] values) {
    SWIGTYPE_p_float array = lightgbmlib.new_floatArray(values.length);
    releases.push(() -> lightgbmlib.delete_floatArray(array));
    for (int k = 0; k < values.length; k++) {
      lightgbmlib.floatArray_setitem(array, k, values[k]);
    }
    return lightgbmlib.float_to_voidp_ptr(array);
  }

  private static void check(int status) {
    if (status != 0) {
      throw new IllegalStateException("LightGBM failed: " + lightgbmlib.LGBM_GetLastError());
    }
  }

  @Override
  public void close() {
    releases.forEach(Runnable::run);
  }

  /** The first tree of a model's text includes the starting score. */
  static Trees parse(String model, int[] features) {
    List<Tree> trees =
        Arrays.stream(model.split("\nTree=")).skip(1).map(text -> tree(text, features)).toList();
    return new Trees(0, trees, new double[0]);
  }

  /** Inner nodes are numbered after their parents, and a child of ~k is leaf k. */
  private static Tree tree(String text, int[] features) {
    double[] feature = numbers(text, "split_feature");
    double[] threshold = numbers(text, "threshold");
    double[][] children = {numbers(text, "left_child"), numbers(text, "right_child")};
    double[] outputs = numbers(text, "leaf_value");
    Tree.Builder tree = new Tree.Builder();
    tree.output(0, (float) outputs[0]);
    int[] ours = new int[feature.length];
    for (int node = 0; node < ours.length; node++) {
      float nearest = (float) threshold[node];
      float atMost = nearest > threshold[node] ? Math.nextDown(nearest) : nearest;
      int left = tree.split(ours[node], features[(int) feature[node]], atMost);
      for (int side = 0; side < 2; side++) {
        int child = (int) children[side][node];
        if (child < 0) {
          tree.output(left + side, (float) outputs[~child]);
        } else {
          ours[child] = left + side;
        }
      }
    }
    return tree.build();
  }

  private static double[] numbers(String text, String key) {
    String line = StringUtils.substringBetween(text, "\n" + key + "=", "\n");
    return Arrays.stream(StringUtils.split(line)).mapToDouble(Double::parseDouble).toArray();
  }
}
