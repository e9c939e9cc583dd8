package org.lnclink.split;

import java.util.List;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.runtime.InputException;

/**
 * The kind of split that the settings come to on one network.
 *
 * @param cutoffs those of a time split, ascending
 */
record Plan(Split split, List<Cutoff> cutoffs) {
  /**
   * Fewer links than this whose names both have another, and a split over pairs has next to nothing
   * to test.
   */
  private static final double LEAST_TESTABLE = 0.02;

  static Plan of(Network network, SplitSettings settings, Provenance.Builder made) {
    Plan plan =
        switch (settings.split()) {
          case AUTO -> automatic(network, settings, made);
          case PAIRS -> new Plan(Split.PAIRS, List.of());
          case SINGLE -> new Plan(Split.SINGLE, List.of());
          case DISEASES -> new Plan(Split.DISEASES, List.of());
          case LNCRNAS -> new Plan(Split.LNCRNAS, List.of());
          case TIME -> new Plan(Split.TIME, List.of(one(network, settings, made)));
          case CUTOFFS -> new Plan(Split.TIME, several(network, settings));
        };
    for (Cutoff until : plan.cutoffs) {
      int undated =
          network.cells().size()
              - Timeline.known(network, until).size()
              - Timeline.later(network, until).size();
      if (undated > 0 && until.equals(plan.cutoffs.get(0))) {
        made.warn(undated + " links have an undated paper, and are neither trained on nor tested.");
      }
    }
    return plan;
  }

  /** The split that tests what a model of the whole network is asked to do. */
  private static Plan automatic(Network network, SplitSettings settings, Provenance.Builder made) {
    List<Cutoff> cutoffs =
        Clock.isDated(network) && settings.repeats() == 1
            ? Timeline.cutoffs(network, settings.folds())
            : List.of();
    if (!cutoffs.isEmpty()) {
      return new Plan(Split.TIME, cutoffs);
    }
    Cells links = network.cells();
    Cells rowsKept = links.filter(k -> links.inRow(links.rowOf(k)).length > 1);
    Cells columnsKept = links.filter(k -> links.inColumn(links.columnOf(k)).length > 1);
    if (links.size() < settings.folds()
        || rowsKept.among(columnsKept).size() >= LEAST_TESTABLE * links.size()) {
      return new Plan(Split.PAIRS, List.of());
    }
    Side side = rowsKept.size() <= columnsKept.size() ? Side.LNCRNA : Side.DISEASE;
    made.warn(
        "Nearly every "
            + side.noun()
            + " has a single link, so hiding a link makes it a new "
            + side.noun()
            + ". The folds hold out whole "
            + side.noun()
            + "s.");
    return new Plan(side == Side.LNCRNA ? Split.LNCRNAS : Split.DISEASES, List.of());
  }

  private static List<Cutoff> several(Network network, SplitSettings settings) {
    String span = span(network, Clock.of(network));
    List<Cutoff> cutoffs = Timeline.cutoffs(network, settings.folds());
    if (cutoffs.isEmpty()) {
      throw InputException.of(
          "No cut-off leaves %d later links between known names to test: %s. Split by pairs.",
          Timeline.FEWEST_LATER_LINKS, span);
    }
    return cutoffs;
  }

  private static Cutoff one(Network network, SplitSettings settings, Provenance.Builder made) {
    Clock clock = Clock.of(network);
    String span = span(network, clock);
    Cutoff until =
        settings.until() == Paper.NO_YEAR
            ? chosen(network, clock, settings, made)
            : clock.endOf(settings.until());
    Cells known = Timeline.known(network, until);
    if (known.size() == 0) {
      throw InputException.of(
          "A time split until %s leaves no link to train on: %s. Choose a later year.",
          until, span);
    }
    Cells later = Timeline.later(network, until);
    int testable = Ranked.linkedIn(known).keep(later).size();
    if (testable < Timeline.FEWEST_LATER_LINKS) {
      throw InputException.of(
          "A time split until %s has too few later links to test: %d between names known by then, of %d in all, and it needs %d. Choose an earlier year; %s.",
          until, testable, later.size(), Timeline.FEWEST_LATER_LINKS, span);
    }
    return until;
  }

  /** The latest cut-off after which at least the share to test was first reported. */
  private static Cutoff chosen(
      Network network, Clock clock, SplitSettings settings, Provenance.Builder made) {
    int[] times = Timeline.firstTimes(network, clock);
    int firstLater = times[(int) ((1 - settings.testShare()) * times.length)];
    Cutoff until = new Cutoff(clock, Math.max(times[0], firstLater - 1));
    made.warn(Severity.NOTE, "No year was given, so the time split trains until " + until + ".");
    return until;
  }

  /** When the links were first reported, in words. Refuses a network without dates. */
  private static String span(Network network, Clock clock) {
    int[] times = Timeline.firstTimes(network, clock);
    if (times.length == 0) {
      throw new InputException(
          "A time split needs the year of each link, or its PubMed id, and the associations have neither. Use a list of pairs with such a column.");
    }
    return "the links were first reported from "
        + new Cutoff(clock, times[0])
        + " to "
        + times[times.length - 1];
  }
}
