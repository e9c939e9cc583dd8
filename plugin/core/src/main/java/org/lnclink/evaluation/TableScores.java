package org.lnclink.evaluation;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.evaluation.metric.PairScores;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Fold;

/** Scores that came as a table of pairs. Rows that the fold does not rank are passed over. */
final class TableScores implements PairScores {
  private final Cells pairs;
  private final double[] scores;
  private final boolean complete;

  TableScores(Fold fold, Table table, int scoreColumn, Provenance.Builder made, Progress progress) {
    Network network = fold.training();
    int lncrnaColumn = table.require(Side.LNCRNA.column());
    int diseaseColumn = table.require(Side.DISEASE.column());
    int[] lncrnas = new int[table.size()];
    int[] diseases = new int[table.size()];
    BitSet usable = new BitSet();
    int strangers = 0;
    Cells.Builder cells = Cells.builder(network.lncrnas().size(), network.diseases().size());
    for (int row = 0; row < table.size(); row++) {
      progress.check();
      lncrnas[row] = network.lncrnas().indexOf(table.text(row, lncrnaColumn));
      diseases[row] = network.diseases().indexOf(table.text(row, diseaseColumn));
      if (lncrnas[row] == Names.ABSENT || diseases[row] == Names.ABSENT) {
        strangers++;
      } else if (!Double.isNaN(table.number(row, scoreColumn))) {
        cells.add(lncrnas[row], diseases[row]);
        usable.set(row);
      }
    }
    pairs = cells.build();
    scores = new double[pairs.size()];
    Arrays.fill(scores, Double.NaN);
    for (int row = usable.nextSetBit(0); row >= 0; row = usable.nextSetBit(row + 1)) {
      int cell = pairs.indexOf(lncrnas[row], diseases[row]);
      double score = table.number(row, scoreColumn);
      if (!Double.isNaN(scores[cell]) && scores[cell] != score) {
        throw InputException.of(
            "%s, row %d: %s have two different scores. Give the scores of one model on one fold.",
            table.name(), row + 1, fold.describe(lncrnas[row], diseases[row]));
      }
      scores[cell] = score;
    }
    if (strangers > 0) {
      made.warn(strangers + " scored pairs are left out: they have a name that the fold lacks.");
    }
    requireAll(fold, table, fold.hidden(), "hidden links");
    requireAll(fold, table, fold.sampled(), "sampled unknown pairs");
    complete =
        Arrays.stream(fold.rankedDiseases())
            .allMatch(j -> Arrays.stream(fold.candidates(j)).allMatch(i -> pairs.contains(i, j)));
    if (!complete && fold.usesAllPairs()) {
      throw InputException.of(
          "%s: fold %s sets its hidden links against all unknown pairs, so all %d pairs that it"
              + " ranks need a score. Score them all, or sample negatives in the Partitioner.",
          table.name(), fold.name(), fold.candidateCount());
    } else if (!complete) {
      made.warn("The all-pairs metrics are empty, because not every pair has a score.");
    }
  }

  private void requireAll(Fold fold, Table table, Cells needed, String what) {
    Cells missing = needed.without(pairs);
    if (missing.size() > 0) {
      throw InputException.of(
          "%s: there is no score for %d of the %d %s of fold %s, such as %s. Score the pairs that"
              + " Pair Features gives for this Fold.",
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
