package org.lnclink.evaluation;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.evaluation.metric.PairScores;
import org.lnclink.names.NameIndex;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Exam;
import org.lnclink.split.Fold;

/** Scores that came as a table of pairs. Rows that the fold does not rank are passed over. */
final class TableScores implements PairScores {
  private final Cells pairs;
  private final double[] scores;
  private final boolean complete;

  /**
   * @param rows those of the table that belong to the fold
   */
  TableScores(
      Fold fold,
      Exam exam,
      Table table,
      int[] rows,
      int scoreColumn,
      Provenance.Builder made,
      Progress progress) {
    Network network = fold.training();
    int[] lncrnas = positions(network, Side.LNCRNA, table, rows);
    int[] diseases = positions(network, Side.DISEASE, table, rows);
    BitSet usable = new BitSet();
    int strangers = 0;
    Cells.Builder cells = Cells.builder(network.lncrnas().size(), network.diseases().size());
    for (int k = 0; k < rows.length; k++) {
      progress.check();
      if (lncrnas[k] == Names.ABSENT || diseases[k] == Names.ABSENT) {
        strangers++;
      } else if (!Double.isNaN(table.number(rows[k], scoreColumn))) {
        cells.add(lncrnas[k], diseases[k]);
        usable.set(k);
      }
    }
    pairs = cells.build();
    scores = new double[pairs.size()];
    Arrays.fill(scores, Double.NaN);
    for (int k = usable.nextSetBit(0); k >= 0; k = usable.nextSetBit(k + 1)) {
      int cell = pairs.indexOf(lncrnas[k], diseases[k]);
      double score = table.number(rows[k], scoreColumn);
      if (!Double.isNaN(scores[cell]) && scores[cell] != score) {
        throw InputException.of(
            "%s, row %d: %s have two different scores. Give the scores of one model on one fold.",
            table.name(), rows[k] + 1, fold.describe(lncrnas[k], diseases[k]));
      }
      scores[cell] = score;
    }
    if (strangers > 0) {
      made.warn(strangers + " scored pairs are left out: they have a name that the fold lacks.");
    }
    requireAll(fold, table, exam.hidden(), "hidden links");
    requireAll(fold, table, exam.sampled(), "sampled unknown pairs");
    complete =
        Arrays.stream(exam.ranked().diseases())
            .allMatch(j -> Arrays.stream(exam.candidates(j)).allMatch(i -> pairs.contains(i, j)));
    if (!complete && exam.usesAllPairs()) {
      throw InputException.of(
          "%s: fold %s sets its hidden links against all unknown pairs, so all %d pairs that it ranks need a score. Score them all, or sample negatives in the Partitioner.",
          table.name(), fold.name(), exam.candidateCount());
    } else if (!complete) {
      made.warn("The all-pairs metrics are empty, because not every pair has a score.");
    }
  }

  private static int[] positions(Network network, Side side, Table table, int[] rows) {
    int column = table.require(side.column());
    NameIndex index = NameIndex.of(network, side);
    Map<String, Integer> found = new HashMap<>();
    return Arrays.stream(rows)
        .map(
            row ->
                found.computeIfAbsent(
                    table.text(row, column),
                    name -> Arrays.stream(index.find(name)).findFirst().orElse(Names.ABSENT)))
        .toArray();
  }

  private void requireAll(Fold fold, Table table, Cells needed, String what) {
    Cells missing = needed.without(pairs);
    if (missing.size() > 0) {
      throw InputException.of(
          "%s: there is no score for %d of the %d %s of fold %s, such as %s. Score every pair of this fold, as the folds table or Pair Features lists them.",
          table.name(),
          missing.size(),
          needed.size(),
          what,
          fold.name(),
          fold.describe(missing.rowOf(0), missing.columnOf(0)));
    }
  }

  private double score(int lncrna, int disease) {
    int cell = pairs.indexOf(lncrna, disease);
    return cell < 0 ? Double.NaN : scores[cell];
  }

  @Override
  public double[] of(Cells wanted, Progress progress) {
    return IntStream.range(0, wanted.size())
        .mapToDouble(k -> score(wanted.rowOf(k), wanted.columnOf(k)))
        .toArray();
  }

  @Override
  public double[] ofDisease(int disease, Progress progress) {
    return IntStream.range(0, pairs.rows()).mapToDouble(i -> score(i, disease)).toArray();
  }

  @Override
  public boolean complete() {
    return complete;
  }
}
