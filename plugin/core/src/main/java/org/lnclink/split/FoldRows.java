package org.lnclink.split;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Settings;

/**
 * One fold's rows of a folds table, checked against the whole Network and placed on its names.
 *
 * @param links the links to hide
 * @param unknown the sampled unknown pairs of each protocol
 * @param unseen the names that are held out whole, on the side that the split says
 */
public record FoldRows(
    String name,
    Split split,
    Sampling sampling,
    @Nullable Cutoff until,
    Cells links,
    Map<Protocol, Cells> unknown,
    BitSet unseen) {

  /** Reads a table that must hold one fold. */
  static FoldRows read(Network network, Table table) {
    Map<String, List<Integer>> folds = Folds.rows(table);
    if (folds.size() > 1) {
      throw InputException.of(
          "%s holds %d folds, and Hold Out takes one at a time. Put Group Loop Start on the column"
              + " \"fold\" before it, or filter the rows.",
          table.name(), folds.size());
    }
    Map.Entry<String, List<Integer>> fold = folds.entrySet().iterator().next();
    return read(network, table, fold.getKey(), fold.getValue());
  }

  /** Reads the rows with these numbers. */
  public static FoldRows read(Network network, Table table, String name, List<Integer> rows) {
    int[] lncrnas = positions(network, Side.LNCRNA, table, rows);
    int[] diseases = positions(network, Side.DISEASE, table, rows);
    Cutoff until = until(table, name, rows);
    Split split = choice(table, name, rows, "split", impliedSplit(lncrnas, diseases, until));
    if (split == Split.TIME && until == null) {
      throw InputException.of(
          "%s, fold %s: a time split needs its cut-off year in the column \"until\".",
          table.name(), name);
    }
    requireDistinct(table, name, Side.LNCRNA, lncrnas, diseases);
    requireDistinct(table, name, Side.DISEASE, diseases, lncrnas);
    Cells all = network.cells();
    Cells.Builder links = Cells.builder(all.rows(), all.columns());
    Cells.Builder fair = Cells.builder(all.rows(), all.columns());
    Cells.Builder published = Cells.builder(all.rows(), all.columns());
    BitSet unseen = new BitSet();
    Side side = split.unseen();
    int label = table.indexOf("label");
    int protocol = table.indexOf(Folds.TESTED);
    for (int k = 0; k < rows.size(); k++) {
      int held = side == null ? Names.ABSENT : (side == Side.LNCRNA ? lncrnas : diseases)[k];
      if (held != Names.ABSENT) {
        unseen.set(held);
      }
      if (lncrnas[k] != Names.ABSENT && diseases[k] != Names.ABSENT) {
        boolean link = all.contains(lncrnas[k], diseases[k]);
        checkLabel(table, rows.get(k), label, link);
        if (link) {
          links.add(lncrnas[k], diseases[k]);
        }
        if (!link && Folds.serves(table, rows.get(k), protocol, Protocol.HELD_OUT)) {
          fair.add(lncrnas[k], diseases[k]);
        }
        if (!link && Folds.serves(table, rows.get(k), protocol, Protocol.LEAKY)) {
          published.add(lncrnas[k], diseases[k]);
        }
      } else if (held == Names.ABSENT) {
        throw InputException.of(
            "%s, row %d: a row needs a name in the columns \"lncrna\" and \"disease\", or in one"
                + " of them throughout, to hold those names out whole.",
            table.name(), rows.get(k) + 1);
      }
    }
    Cells hidden =
        side == null
            ? links.build()
            : all.filter(k -> unseen.get(side == Side.LNCRNA ? all.rowOf(k) : all.columnOf(k)));
    if (hidden.size() == 0) {
      throw InputException.of(
          "%s, fold %s: there are no positives, because %s.",
          table.name(),
          name,
          side == null ? "no row has label 1" : "none of its " + side.noun() + "s has a link");
    }
    Sampling sampling = choice(table, name, rows, "sampling", Sampling.UNIFORM);
    return new FoldRows(
        name,
        split,
        sampling,
        split == Split.TIME ? until : null,
        hidden,
        Map.of(Protocol.HELD_OUT, fair.build(), Protocol.LEAKY, published.build()),
        unseen);
  }

  /** Each row's name on one side; ABSENT where the cell is empty. */
  private static int[] positions(Network network, Side side, Table table, List<Integer> rows) {
    int column = table.indexOf(side.column());
    int[] positions = new int[rows.size()];
    Map<String, Integer> strangers = new LinkedHashMap<>();
    for (int k = 0; k < positions.length; k++) {
      String name = Tables.text(table, rows.get(k), column);
      positions[k] = name.isEmpty() ? Names.ABSENT : network.names(side).indexOf(name);
      if (positions[k] == Names.ABSENT && !name.isEmpty()) {
        strangers.putIfAbsent(name, rows.get(k));
      }
    }
    if (!strangers.isEmpty()) {
      Map.Entry<String, Integer> first = strangers.entrySet().iterator().next();
      throw InputException.of(
          "%s, row %d: unknown %s \"%s\", which is not in the network%s. Make the folds from the"
              + " same associations.",
          table.name(),
          first.getValue() + 1,
          side.noun(),
          first.getKey(),
          strangers.size() == 1
              ? ""
              : " (nor are " + (strangers.size() - 1) + " more of its fold)");
    }
    return positions;
  }

  /** Keeps a list of pairs with one unrecognised header from passing for a list of names. */
  private static void requireDistinct(
      Table table, String fold, Side side, int[] positions, int[] others) {
    if (isEmpty(others)
        && !isEmpty(positions)
        && Arrays.stream(positions).distinct().count() < positions.length) {
      throw InputException.of(
          "%s: the column \"%s\" is missing or empty. Without it, fold %s would list %ss to hold out whole,"
              + " but it repeats one.",
          table.name(), side.other().column(), fold, side.noun());
    }
  }

  private static boolean isEmpty(int[] positions) {
    return Arrays.stream(positions).allMatch(position -> position == Names.ABSENT);
  }

  /** Refuses folds that are different kinds of test, since their mean would say nothing. */
  public void requireLike(FoldRows other, Table table) {
    if (!design().equals(other.design())) {
      throw InputException.of(
          "%s: fold %s has %s, but fold %s has %s. All folds must be the same kind of test.",
          table.name(), other.name, other.design(), name, design());
    }
  }

  private String design() {
    String negatives =
        unknown.values().stream().allMatch(cells -> cells.size() == 0)
            ? "no row with label 0"
            : Settings.text(sampling) + " negatives";
    return "the split \"" + Settings.text(split) + "\" and " + negatives;
  }

  private static Split impliedSplit(int[] lncrnas, int[] diseases, @Nullable Cutoff until) {
    if (isEmpty(lncrnas)) {
      return Split.DISEASES;
    } else if (isEmpty(diseases)) {
      return Split.LNCRNAS;
    }
    return until == null ? Split.PAIRS : Split.TIME;
  }

  private static void checkLabel(Table table, int row, int column, boolean link) {
    String label = Folds.whole(Tables.text(table, row, column)).toLowerCase(Locale.ROOT);
    boolean positive =
        switch (label) {
          case "1", "true" -> true;
          case "0", "false" -> false;
          case "" -> link;
          default ->
              throw InputException.of(
                  "%s, row %d: the label must be 1 or 0, not \"%s\".",
                  table.name(), row + 1, label);
        };
    if (positive != link) {
      throw InputException.of(
          "%s, row %d: \"%s\" and \"%s\" have label %s, but are %s in the network. Make the folds"
              + " from the same associations.",
          table.name(),
          row + 1,
          table.text(row, table.require(Side.LNCRNA.column())),
          table.text(row, table.require(Side.DISEASE.column())),
          label,
          link ? "linked" : "not linked");
    }
  }

  Cells unknown(Protocol protocol) {
    return Objects.requireNonNull(unknown.get(protocol));
  }

  private static @Nullable Cutoff until(Table table, String fold, List<Integer> rows) {
    for (Clock clock : Clock.values()) {
      String last = Folds.whole(common(table, fold, rows, clock.column()));
      if (!last.matches(clock == Clock.YEAR ? "\\d{0,4}" : "\\d{0,9}")) {
        throw InputException.of(
            "%s, fold %s: \"%s\" must be a %s, not \"%s\".",
            table.name(), fold, clock.column(), clock == Clock.YEAR ? "year" : "PubMed id", last);
      } else if (!last.isEmpty() && Integer.parseInt(last) != Clock.UNDATED) {
        return new Cutoff(clock, Integer.parseInt(last));
      }
    }
    return null;
  }

  private static <E extends Enum<E>> E choice(
      Table table, String fold, List<Integer> rows, String header, E otherwise) {
    String text = common(table, fold, rows, header);
    List<E> choices = List.of(otherwise.getDeclaringClass().getEnumConstants());
    List<String> words = choices.stream().map(Settings::text).toList();
    if (!text.isEmpty() && !words.contains(text)) {
      throw InputException.of(
          "%s, fold %s: \"%s\" must be one of %s, not \"%s\".",
          table.name(), fold, header, String.join(", ", words), text);
    }
    return text.isEmpty() ? otherwise : choices.get(words.indexOf(text));
  }

  /** The one value that a fold has in an optional column, or empty text. */
  private static String common(Table table, String fold, List<Integer> rows, String header) {
    int column = table.indexOf(header);
    List<String> values =
        rows.stream()
            .map(row -> Tables.text(table, row, column).toLowerCase(Locale.ROOT))
            .filter(text -> !text.isEmpty() && !text.equals("na"))
            .distinct()
            .toList();
    if (values.size() > 1) {
      throw InputException.of(
          "%s, fold %s: the column \"%s\" holds both \"%s\" and \"%s\".",
          table.name(), fold, header, values.get(0), values.get(1));
    }
    return values.isEmpty() ? "" : values.get(0);
  }
}
