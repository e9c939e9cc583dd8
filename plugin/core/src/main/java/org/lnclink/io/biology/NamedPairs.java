package org.lnclink.io.biology;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/** Distinct pairs of texts, with each side sorted so that the order of rows changes nothing. */
record NamedPairs(List<String> firsts, List<String> seconds, Cells cells) {
  /** The pairs of the rows in which neither text is empty. */
  static NamedPairs of(
      HeadedGrid table,
      int[] rows,
      IntFunction<String> first,
      IntFunction<String> second,
      Progress progress) {
    List<String[]> pairs = new ArrayList<>();
    for (int row : rows) {
      progress.check();
      String[] pair = {first.apply(row), second.apply(row)};
      if (!pair[0].isEmpty() && !pair[1].isEmpty()) {
        pairs.add(pair);
      }
    }
    if (pairs.isEmpty()) {
      throw InputException.of(
          "%s: it lists no pairs that can be used.", table.grid().table().name());
    }
    Names firsts = Names.of(pairs.stream().map(pair -> pair[0]).distinct().sorted().toList());
    Names seconds = Names.of(pairs.stream().map(pair -> pair[1]).distinct().sorted().toList());
    Cells.Builder cells = Cells.builder(firsts.size(), seconds.size());
    pairs.forEach(pair -> cells.add(firsts.indexOf(pair[0]), seconds.indexOf(pair[1])));
    return new NamedPairs(firsts.list(), seconds.list(), cells.build());
  }
}
