package org.lnclink.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.table.Headers;
import org.lnclink.runtime.InputException;

/** The user's own matches. The table of names is one too, so it can be edited and given back. */
final class Overrides {
  private record Key(Side side, String name) {}

  private final String source;
  private final List<String> names = new ArrayList<>();
  private final Map<Key, String> targets = new HashMap<>();

  Overrides(Table given) {
    source = given.name();
    Table table =
        Headers.findOrAssume(
            given,
            "name|from|original|input|old name|alias",
            "id|to|target|maps to|new name|replacement|override|term|symbol",
            "kind|side|type?");
    int from = table.require("name");
    int to = table.require("id");
    int kinds = table.indexOf("kind");
    for (int r = 0; r < table.size(); r++) {
      String name = table.text(r, from);
      String target = table.text(r, to);
      if (name.isEmpty()) {
        continue;
      }
      names.add(name);
      for (Side side : sides(kinds == Names.ABSENT ? "" : table.text(r, kinds), name)) {
        String earlier = targets.put(new Key(side, Names.key(name)), target);
        if (earlier != null && !Names.key(earlier).equals(Names.key(target))) {
          throw InputException.of(
              "%s: \"%s\" is overridden twice, with \"%s\" and \"%s\".",
              source, name, earlier, target);
        }
      }
    }
  }

  private List<Side> sides(String kind, String name) {
    return switch (Names.key(kind)) {
      case "" -> List.of(Side.values());
      case "lncrna", "gene", "rna" -> List.of(Side.LNCRNA);
      case "disease" -> List.of(Side.DISEASE);
      default ->
          throw InputException.of(
              "%s: the kind of \"%s\" must be lncrna or disease, not \"%s\".", source, name, kind);
    };
  }

  String source() {
    return source;
  }

  /** What the name stands for, empty text where it is to match nothing, or null for no override. */
  @Nullable String target(Side side, String name) {
    return targets.get(new Key(side, Names.key(name)));
  }

  List<String> names() {
    return names;
  }

  /** The overridden names that are not among these keys. */
  List<String> missingFrom(Set<String> keys) {
    return names.stream().filter(name -> !keys.contains(Names.key(name))).toList();
  }
}
