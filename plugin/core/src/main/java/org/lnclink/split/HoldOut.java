package org.lnclink.split;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Paper;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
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
    Cutoff until = rows.until();
    Provenance.Builder made = Provenance.of(settings).read(network);
    Network start = until == null ? network : asOf(network, rows.name(), until, settings);
    TwinPairs twins = new TwinPairs(start);
    Cells hidden = placed(network, rows.links(), start);
    if (until != null) {
      checkLater(network, rows, until, hidden);
    }
    Side unseen = rows.split().unseen();
    Network.Reserved reserved = reserved(start, rows, twins);
    Cells kept =
        start
            .cells()
            .filter(k -> !reserved.contains(start.cells().rowOf(k), start.cells().columnOf(k)))
            .without(hidden);
    int all = hidden.size();
    if (settings.dropImplied()) {
      ImpliedLinks implied =
          ImpliedLinks.of(start, ontology)
              .orElseThrow(
                  () ->
                      new InputException(
                          "Hold Out needs an ontology that has the diseases, to drop implied links."));
      hidden = hidden.without(implied.by(hidden.union(kept)));
      Cells dropped = kept.among(implied.by(start.cells()));
      kept = kept.without(dropped);
      made.fact("implied links dropped", dropped.size() + all - hidden.size());
      if (ontology != null) {
        made.read(ontology);
      }
    }
    if (hidden.size() == 0 || kept.size() == 0) {
      throw InputException.of(
          kept.size() == 0
              ? "Fold %s leaves no link to train on."
              : "Fold %s has no positives: another link implies each of its links.",
          rows.name());
    }
    double left = (double) hidden.size() / all;
    Function<Protocol, Cells> sample =
        protocol -> {
          Cells pairs = placed(network, rows.unknown(protocol), start);
          return UnknownPairs.thinned(pairs, (long) Math.ceil(left * pairs.size()));
        };
    Exam published =
        new Exam(
            hidden,
            sample.apply(Protocol.LEAKY),
            placed(network, network.cells(), start).without(hidden),
            Ranked.open(start).with(unseen, rows.unseen().stream().toArray()));
    if (published.negativeCount() <= 0) {
      throw InputException.of(
          "Fold %s has no negatives: every pair that it ranks is a link.", rows.name());
    }
    Exam exam =
        published.withSample(sample.apply(Protocol.HELD_OUT)).fair(rows.split(), kept, twins);
    Provenance provenance =
        made.fact(Network.IN_FOLD, rows.name())
            .fact("split", Settings.text(rows.split()) + (until == null ? "" : ", until " + until))
            .fact("training links", kept.size())
            .fact(Network.HIDDEN_LINKS, hidden.size())
            .fact("links that can be tested", exam.hidden().size())
            .fact(Fold.NEW_NAMES, rows.links().size() - all)
            .fact(
                Fold.UNTESTED_NEGATIVES,
                rows.unknown(Protocol.HELD_OUT).size() - exam.sampled().size())
            .fact("unknown pairs", exam.usesAllPairs() ? "all" : exam.sampled().size())
            .build();
    Network training =
        keeping(start, kept, reserved, until == null ? provenance : start.provenance());
    Links newcomers = newcomers(network, rows.links(), start);
    return new Fold(
        rows.name(),
        rows.split(),
        rows.sampling(),
        until,
        training,
        exam,
        published,
        newcomers,
        provenance);
  }

  /** Not even the record of the input is kept: its hash covers later rows. */
  private static Network asOf(
      Network network, String fold, Cutoff until, HoldOutSettings settings) {
    return Timeline.asOf(
        network,
        until,
        Provenance.of(settings).fact(Network.IN_FOLD, fold).fact("until", until).build());
  }

  /** Those of the links whose disease is known at the start, and whose lncRNA is not. */
  private static Links newcomers(Network network, Cells links, Network start) {
    Names unknown =
        Names.of(
            network.lncrnas().missingFrom(start.lncrnas()).stream()
                .filter(name -> links.inRow(network.lncrnas().indexOf(name)).length > 0)
                .toList());
    Links asked = new Links(network.lncrnas(), network.diseases(), links);
    return new Links(unknown, start.diseases(), asked.on(unknown, start.diseases()));
  }

  private static Cells placed(Network from, Cells cells, Network to) {
    return from == to
        ? cells
        : new Links(from.lncrnas(), from.diseases(), cells).on(to.lncrnas(), to.diseases());
  }

  private static void checkLater(Network network, FoldRows rows, Cutoff until, Cells hidden) {
    Cells early = rows.links().without(Timeline.later(network, until));
    if (early.size() > 0) {
      throw InputException.of(
          "Fold %s hides \"%s\" and \"%s\", but that link has a paper that is undated or not later"
              + " than the cut-off, %s.",
          rows.name(),
          network.lncrnas().get(early.rowOf(0)),
          network.diseases().get(early.columnOf(0)),
          until);
    } else if (hidden.size() == 0) {
      throw InputException.of(
          "Fold %s has no positives: each of its links has a name that was first seen after %s.",
          rows.name(), until);
    }
  }

  /** A name is held out with its twins. */
  private static Network.Reserved reserved(Network network, FoldRows rows, TwinPairs twins) {
    BitSet lncrnas = (BitSet) network.reserved().lncrnas().clone();
    BitSet diseases = (BitSet) network.reserved().diseases().clone();
    Side side = rows.split() == Split.LNCRNAS ? Side.LNCRNA : Side.DISEASE;
    rows.unseen().stream()
        .flatMap(name -> Arrays.stream(twins.of(side, name)))
        .forEach((side == Side.LNCRNA ? lncrnas : diseases)::set);
    return new Network.Reserved(lncrnas, diseases);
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
}
