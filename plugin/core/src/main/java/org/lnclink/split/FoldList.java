package org.lnclink.split;

import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/**
 * The folds of a table, each of which has been read once, so that a fault shows before training.
 */
public final class FoldList {
  private final Network network;
  private final Table table;
  private final List<Map.Entry<String, List<Integer>>> folds;

  /**
   * @param onlyFold the one fold to take, or null for all
   */
  public FoldList(Network network, Table foldsTable, @Nullable String onlyFold, Progress progress) {
    this.network = network;
    table = Folds.clean(foldsTable);
    folds = List.copyOf(choose(table, onlyFold).entrySet());
    FoldRows first = read(0);
    for (int k = 1; k < folds.size(); k++) {
      progress.check();
      read(k).requireLike(first, table);
    }
  }

  private static Map<String, List<Integer>> choose(Table folds, @Nullable String onlyFold) {
    Map<String, List<Integer>> all = Folds.rows(folds);
    if (onlyFold == null) {
      return all;
    }
    List<Integer> rows = all.get(onlyFold);
    if (rows == null) {
      throw InputException.of(
          "%s: there is no fold %s. The folds are %s.",
          folds.name(), onlyFold, StringUtils.abbreviate(String.join(", ", all.keySet()), 120));
    }
    return Map.of(onlyFold, rows);
  }

  private FoldRows read(int k) {
    return FoldRows.read(network, table, folds.get(k).getKey(), folds.get(k).getValue());
  }

  public List<String> names() {
    return folds.stream().map(Map.Entry::getKey).toList();
  }

  public Table rows(int k) {
    return Tables.select(table, folds.get(k).getValue());
  }

  public Fold holdOut(
      int k, @Nullable Ontology ontology, HoldOutSettings settings, Progress progress) {
    return HoldOut.apply(network, read(k), ontology, settings, progress);
  }
}
