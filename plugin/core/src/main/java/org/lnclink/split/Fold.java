package org.lnclink.split;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;

/**
 * One training Network and the test that goes with it. All cells are on the training Network's
 * names.
 *
 * @param until the last year of training in a time split, else {@link Paper#NO_YEAR}
 * @param hidden the links to find
 * @param sampled the unknown pairs drawn to stand against them; empty where all of them do
 * @param ignored links that are neither trained on nor tested, and so are not ranked
 * @param rankedLncrnas the rows of the cells to rank
 * @param rankedDiseases the columns of the cells to rank
 */
public record Fold(
    String name,
    Split split,
    Sampling sampling,
    int until,
    Network training,
    Cells hidden,
    Cells sampled,
    Cells ignored,
    int[] rankedLncrnas,
    int[] rankedDiseases,
    Provenance provenance)
    implements Value {

  /** Whether the hidden links stand against every unknown pair instead of a sample. */
  public boolean usesAllPairs() {
    return sampled.size() == 0;
  }

  /** The lncRNAs that are ranked for one of the ranked diseases, ascending. */
  public int[] candidates(int disease) {
    BitSet known = new BitSet();
    Arrays.stream(training.cells().inColumn(disease)).forEach(known::set);
    Arrays.stream(ignored.inColumn(disease)).forEach(known::set);
    int[] candidates = new int[rankedLncrnas.length];
    int count = 0;
    for (int lncrna : rankedLncrnas) {
      if (!known.get(lncrna)) {
        candidates[count++] = lncrna;
      }
    }
    return Arrays.copyOf(candidates, count);
  }

  /** The number of pairs that are ranked, hidden links included. */
  public long candidateCount() {
    return (long) rankedLncrnas.length * rankedDiseases.length
        - UnknownPairs.count(training.cells(), rankedLncrnas, rankedDiseases)
        - UnknownPairs.count(ignored, rankedLncrnas, rankedDiseases);
  }

  /** The number of unknown pairs that the hidden links stand against. */
  public long negativeCount() {
    return usesAllPairs() ? candidateCount() - hidden.size() : sampled.size();
  }

  /** A hash of the test pairs, by which two rows of results are known to share a test. */
  public String id() {
    StringBuilder pairs = new StringBuilder();
    for (Cells cells : List.of(hidden, sampled)) {
      IntStream.range(0, cells.size())
          .mapToObj(k -> Names.key(describe(cells.rowOf(k), cells.columnOf(k))))
          .sorted()
          .forEachOrdered(pairs::append);
      pairs.append('\n');
    }
    // The letter keeps a spreadsheet from reading the hash as a number.
    return "h" + DigestUtils.sha256Hex(pairs.toString()).substring(0, 12);
  }

  /** A pair as messages name it. */
  public String describe(int lncrna, int disease) {
    return '"'
        + training.lncrnas().get(lncrna)
        + "\" and \""
        + training.diseases().get(disease)
        + '"';
  }

  @Override
  public Fields fields() {
    return new Fields()
        .put("name", name)
        .put("split", split.name())
        .put("sampling", sampling.name())
        .put("until", until)
        .put("training", training.fields())
        .put("hidden", hidden.fields())
        .put("sampled", sampled.fields())
        .put("ignored", ignored.fields())
        .put("rankedLncrnas", rankedLncrnas)
        .put("rankedDiseases", rankedDiseases)
        .put("provenance", provenance.fields());
  }

  public static Fold from(Fields fields) {
    Network training = Network.from(fields.part("training"));
    int rows = training.lncrnas().size();
    int columns = training.diseases().size();
    return new Fold(
        fields.text("name"),
        Split.valueOf(fields.text("split")),
        Sampling.valueOf(fields.text("sampling")),
        fields.integer("until"),
        training,
        Cells.from(fields.part("hidden"), rows, columns),
        Cells.from(fields.part("sampled"), rows, columns),
        Cells.from(fields.part("ignored"), rows, columns),
        fields.ints("rankedLncrnas"),
        fields.ints("rankedDiseases"),
        Provenance.from(fields.part("provenance")));
  }
}
