package org.lnclink.split;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Paper;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

/** Takes one fold's test out of a Network. */
public final class HoldOut {
  private HoldOut() {}

  /** Holds out with the default settings. */
  public static Fold apply(Network network, Table rows) {
    return apply(network, rows, null, Settings.of(HoldOutSettings.class), Progress.NONE);
  }

  /**
   * @param rows one fold's rows of a folds table
   * @param ontology needed only to drop implied links
   */
  public static Fold apply(
      Network network,
      Table rows,
      @Nullable Ontology ontology,
      HoldOutSettings settings,
      Progress progress) {
    progress.report(0, "Reading the fold");
    return apply(network, FoldRows.read(network, Folds.clean(rows)), ontology, settings, progress);
  }

  public static Fold apply(
      Network network,
      FoldRows rows,
      @Nullable Ontology ontology,
      HoldOutSettings settings,
      Progress progress) {
    progress.report(0.5, "Hiding the links of fold " + rows.name());
    boolean timed = rows.split() == Split.TIME;
    Provenance.Builder made = Provenance.of(settings).read(network);
    // Before a cut-off, not even the record of the input may be kept: its hash covers later rows.
    Provenance dated = Provenance.of(settings).fact("until", rows.until()).build();
    Network start = timed ? Timeline.asOf(network, rows.until(), dated) : network;
    Cells hidden = placed(network, rows.links(), start);
    Cells sampled = placed(network, rows.unknown(), start);
    if (timed) {
      checkLater(network, rows, hidden, made);
    }
    Cells kept = start.cells().without(hidden);
    if (settings.dropImplied()) {
      if (ontology == null) {
        throw new InputException("Hold Out needs an ontology to drop implied links.");
      }
      ImpliedLinks implied = new ImpliedLinks(start, ontology);
      Cells specific = hidden.without(implied.among(hidden, hidden, kept));
      Cells dropped = implied.among(kept, start.cells());
      made.read(ontology)
          .fact("implied links dropped", dropped.size() + hidden.size() - specific.size());
      sampled = thinned(sampled, specific.size(), hidden.size());
      hidden = specific;
      kept = kept.without(dropped);
    }
    if (hidden.size() == 0 || kept.size() == 0) {
      throw InputException.of(
          kept.size() == 0
              ? "Fold %s leaves no link to train on."
              : "Fold %s has no positives: another link implies each of its links.",
          rows.name());
    }
    Provenance provenance =
        made.fact("fold", rows.name())
            .fact("split", Settings.text(rows.split()) + (timed ? ", until " + rows.until() : ""))
            .fact("training links", kept.size())
            .fact(Network.HIDDEN_LINKS, hidden.size())
            .fact("unknown pairs", sampled.size() == 0 ? "all" : sampled.size())
            .build();
    // The sample of a time split avoids later links, so marking it would tell of them.
    Network.Reserved reserved = timed ? start.reserved() : reserved(start, rows, sampled);
    Fold fold =
        new Fold(
            rows.name(),
            rows.split(),
            rows.sampling(),
            rows.until(),
            keeping(start, kept, reserved, timed ? dated : provenance),
            hidden,
            sampled,
            placed(network, network.cells(), start).without(kept).without(hidden),
            ranked(start, rows, Side.LNCRNA),
            ranked(start, rows, Side.DISEASE),
            provenance);
    if (fold.negativeCount() <= 0) {
      throw InputException.of(
          "Fold %s has no negatives: every pair that it ranks is a link.", rows.name());
    }
    return fold;
  }

  private static Cells placed(Network from, Cells cells, Network to) {
    return from == to
        ? cells
        : new Links(from.lncrnas(), from.diseases(), cells).on(to.lncrnas(), to.diseases());
  }

  private static void checkLater(
      Network network, FoldRows rows, Cells hidden, Provenance.Builder made) {
    Cells early = rows.links().without(Timeline.later(network, rows.until()));
    if (early.size() > 0) {
      throw InputException.of(
          "Fold %s hides \"%s\" and \"%s\", but that link has a paper that is undated or not later"
              + " than the cut-off, %d.",
          rows.name(),
          network.lncrnas().get(early.rowOf(0)),
          network.diseases().get(early.columnOf(0)),
          rows.until());
    } else if (hidden.size() == 0) {
      throw InputException.of(
          "Fold %s has no positives: each of its links has a name that was first seen after %d.",
          rows.name(), rows.until());
    } else if (hidden.size() < rows.links().size()) {
      made.warn(
          (rows.links().size() - hidden.size())
              + " links of the fold are not tested: they have a name first seen after the cut-off.");
    }
  }

  /** Keeps the ratio of negatives when only some of the hidden links are left. */
  private static Cells thinned(Cells sampled, int left, int before) {
    long wanted = ((long) sampled.size() * left + before - 1) / before;
    return sampled.filter(k -> (k + 1) * wanted / sampled.size() > k * wanted / sampled.size());
  }

  private static Network.Reserved reserved(Network network, FoldRows rows, Cells sampled) {
    Network.Reserved before = network.reserved();
    BitSet lncrnas = (BitSet) before.lncrnas().clone();
    BitSet diseases = (BitSet) before.diseases().clone();
    (rows.split() == Split.LNCRNAS ? lncrnas : diseases).or(rows.unseen());
    return new Network.Reserved(UnknownPairs.union(before.cells(), sampled), lncrnas, diseases);
  }

  private static Network keeping(
      Network network, Cells kept, Network.Reserved reserved, Provenance provenance) {
    List<List<Paper>> papers =
        IntStream.range(0, kept.size())
            .mapToObj(k -> network.papers(network.cells().indexOf(kept.rowOf(k), kept.columnOf(k))))
            .toList();
    Links links = new Links(network.lncrnas(), network.diseases(), kept);
    return new Network(links, network.termIds(), papers, reserved, provenance)
        .withVocabulary(network.vocabulary());
  }

  private static int[] ranked(Network network, FoldRows rows, Side side) {
    return rows.split().unseen() == side
        ? rows.unseen().stream().toArray()
        : UnknownPairs.open(network, side);
  }
}
