package org.lnclink.split;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.provenance.Fact;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;

/**
 * One training Network and the test that goes with it. All cells are on the training Network's
 * names.
 *
 * @param until the end of training in a time split
 * @param exam the pairs that can be tested without giving anything away
 * @param published every link that the fold hides, as the papers test them
 * @param newcomers in a time split, the hidden links of lncRNAs that training lacks, on their own
 *     names
 */
public record Fold(
    String name,
    Split split,
    Sampling sampling,
    @Nullable Cutoff until,
    Network training,
    Exam exam,
    Exam published,
    Links newcomers,
    Provenance provenance)
    implements Value {
  /** The later links of a time split that have a name first seen after the cut-off. */
  public static final Fact<Integer> NEW_NAMES = Fact.count("links with a name that is new");

  /** The fold's sampled pairs that are not tested. */
  public static final Fact<Integer> UNTESTED_NEGATIVES = Fact.count("unknown pairs left out");

  public Exam exam(Protocol protocol) {
    return protocol == Protocol.LEAKY ? published : exam;
  }

  /** The hidden links that are a training link under other names. */
  public Cells twinLinks() {
    return published.hidden().among(new TwinPairs(training).spread(training.cells()));
  }

  /** A hash of the test pairs, by which two rows of results are known to share a test. */
  public String id() {
    StringBuilder pairs = new StringBuilder();
    for (Cells cells : List.of(exam.hidden(), exam.sampled())) {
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
    return published
        .fields()
        .put("name", name)
        .put("split", split.name())
        .put("sampling", sampling.name())
        .put("until", until == null ? Clock.UNDATED : until.last())
        .put("clock", (until == null ? Clock.YEAR : until.clock()).name())
        .put("training", training.fields())
        .put("exam", exam.fields())
        .put("newcomers", newcomers.fields())
        .put("provenance", provenance.fields());
  }

  /** Format 1 has only the published exam, and cut-offs by year. */
  public static Fold from(Fields fields) {
    Network training = Network.from(fields.part("training"));
    Split split = Split.valueOf(fields.text("split"));
    Exam published = Exam.from(fields, training.cells());
    Clock clock = fields.has("clock") ? Clock.valueOf(fields.text("clock")) : Clock.YEAR;
    return new Fold(
        fields.text("name"),
        split,
        Sampling.valueOf(fields.text("sampling")),
        split == Split.TIME ? new Cutoff(clock, fields.integer("until")) : null,
        training,
        fields.has("exam")
            ? Exam.from(fields.part("exam"), training.cells())
            : published.fair(split, training.cells(), new TwinPairs(training)),
        published,
        fields.has("newcomers")
            ? Links.from(fields.part("newcomers"))
            : new Links(Names.of(), Names.of(), Cells.none(0, 0)),
        Provenance.from(fields.part("provenance")));
  }
}
