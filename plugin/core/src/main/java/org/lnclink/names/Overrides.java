package org.lnclink.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.data.Vocabulary.Decision;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.table.Headers;
import org.lnclink.runtime.InputException;

/** The user's own matches. The table of names is one too, so it can be edited and given back. */
final class Overrides {
  private record Key(Side side, String name) {}

  private final Map<Key, String> targets = new HashMap<>();

  private final List<Decision> decisions;

  Overrides(List<Decision> decisions) {
    this.decisions = decisions;
    for (Decision one : decisions) {
      String earlier = targets.put(new Key(one.side(), Names.key(one.name())), one.target());
      if (earlier != null && !Names.key(earlier).equals(Names.key(one.target()))) {
        throw InputException.of(
            "\"%s\" is overridden twice, with \"%s\" and \"%s\".",
            one.name(), earlier, one.target());
      }
    }
    decisions.forEach(one -> target(one.side(), one.name()));
  }

  static List<Decision> read(Table given) {
    Table table =
        Headers.findOrAssume(
            given,
            "name|from|original|input|old name|alias",
            "id|to|target|maps to|new name|replacement|override|term|symbol",
            "kind|side|type?",
            "how?");
    int hows = table.indexOf("how");
    int from = table.require("name");
    int to = table.require("id");
    int kinds = table.indexOf("kind");
    List<Decision> decisions = new ArrayList<>();
    for (int r = 0; r < table.size(); r++) {
      int row = r;
      String name = table.text(r, from);
      String kind = kinds == Names.ABSENT ? "" : table.text(r, kinds);
      // A name that the table of names lists without a match was not decided by the user.
      boolean undecided =
          table.text(r, to).isEmpty()
              && hows != Names.ABSENT
              && Stream.of(Match.How.UNMATCHED, Match.How.AMBIGUOUS)
                  .anyMatch(how -> how.text().equals(table.text(row, hows)));
      for (Side side : name.isEmpty() || undecided ? List.<Side>of() : sides(kind, name, given)) {
        decisions.add(new Decision(side, name, table.text(r, to)));
      }
    }
    try {
      return new Overrides(decisions).decisions;
    } catch (InputException e) {
      throw new InputException(given.name() + ": " + e.getMessage(), e);
    }
  }

  private static List<Side> sides(String kind, String name, Table table) {
    return switch (Names.key(kind)) {
      case "" -> List.of(Side.values());
      case "lncrna", "gene", "rna" -> List.of(Side.LNCRNA);
      case "disease" -> List.of(Side.DISEASE);
      default ->
          throw InputException.of(
              "%s: the kind of \"%s\" must be lncrna or disease, not \"%s\".",
              table.name(), name, kind);
    };
  }

  /** Whether the name is to match nothing. */
  boolean keepsApart(Side side, String name) {
    return "".equals(targets.get(new Key(side, Names.key(name))));
  }

  /** The end of the chain of overrides that starts at this name, or null where none does. */
  @Nullable String target(Side side, String name) {
    Set<String> chain = new HashSet<>();
    String target = null;
    for (String key = Names.key(name); targets.containsKey(new Key(side, key)); ) {
      String next = targets.getOrDefault(new Key(side, key), "");
      if (next.isEmpty() || Names.key(next).equals(key)) {
        return next.isEmpty() ? Objects.requireNonNullElse(target, name) : next;
      } else if (!chain.add(key)) {
        throw InputException.of(
            "the overrides of \"%s\" lead back to \"%s\".",
            name, Objects.requireNonNullElse(target, name));
      }
      target = next;
      key = Names.key(next);
    }
    return target;
  }
}
