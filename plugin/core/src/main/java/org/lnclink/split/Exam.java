package org.lnclink.split;

import java.util.function.Function;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Side;

/**
 * What a model is asked on one fold.
 *
 * @param hidden the links to find
 * @param sampled the unknown pairs drawn to stand against them; empty where all of them do
 * @param excluded the pairs that are not ranked: the training links, and what is neither trained on
 *     nor tested
 */
public record Exam(Cells hidden, Cells sampled, Cells excluded, Ranked ranked) {
  /** Whether the hidden links stand against every unknown pair instead of a sample. */
  public boolean usesAllPairs() {
    return sampled.size() == 0;
  }

  /** The lncRNAs that are ranked for one of the ranked diseases, ascending. */
  public int[] candidates(int disease) {
    return ranked.without(excluded, disease);
  }

  /** Every pair that is ranked. */
  public Cells candidates() {
    return ranked.without(excluded);
  }

  /** The hidden links and the sampled pairs. */
  public Cells testPairs() {
    return hidden.union(sampled);
  }

  /** The number of pairs that are ranked, hidden links included. */
  public long candidateCount() {
    return ranked.countWithout(excluded);
  }

  /** The number of unknown pairs that the hidden links stand against. */
  public long negativeCount() {
    return usesAllPairs() ? candidateCount() - hidden.size() : sampled.size();
  }

  /** This exam with some pairs counting neither way. */
  public Exam without(Cells pairs) {
    return new Exam(hidden.without(pairs), sampled.without(pairs), excluded.union(pairs), ranked);
  }

  /**
   * The part that gives nothing away. Every name of a list came from a link, so one with no
   * training link betrays a hidden one, unless the split holds such names out. And a pair whose
   * twin is a training link is known, as one whose twin is another link is no negative.
   */
  Exam fair(Split split, Cells training, TwinPairs twins) {
    Side unseen = split.unseen();
    Ranked block =
        Ranked.linkedIn(training).with(unseen, unseen == null ? new int[0] : ranked.names(unseen));
    Cells known =
        twins.spread(training).union(twins.spread(hidden.union(excluded)).without(hidden));
    return new Exam(block.keep(hidden), block.keep(sampled), excluded, block).without(known);
  }

  Exam withSample(Cells other) {
    return new Exam(hidden, other, excluded, ranked);
  }

  Fields fields() {
    return new Fields()
        .put("hidden", hidden.fields())
        .put("sampled", sampled.fields())
        .put("ignored", excluded.fields())
        .put("rankedLncrnas", ranked.lncrnas())
        .put("rankedDiseases", ranked.diseases());
  }

  static Exam from(Fields fields, Cells training) {
    Function<String, Cells> cells =
        name -> Cells.from(fields.part(name), training.rows(), training.columns());
    return new Exam(
        cells.apply("hidden"),
        cells.apply("sampled"),
        cells.apply("ignored").union(training),
        new Ranked(fields.ints("rankedLncrnas"), fields.ints("rankedDiseases")));
  }
}
