package org.lnclink.predict;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.names.Match;
import org.lnclink.names.NameIndex;
import org.lnclink.names.Resolver;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Words;

/** A model that has taken in the names that a user asks about, and where each of them is in it. */
final class Query {
  private final Model model;
  private final Resolver resolver;
  private final NameIndex lncrnas;
  private final NameIndex diseases;

  private Query(Model model, Resolver resolver) {
    this.model = model;
    this.resolver = resolver;
    lncrnas = NameIndex.of(resolver, Side.LNCRNA, model.network());
    diseases = NameIndex.of(resolver, Side.DISEASE, model.network());
  }

  /**
   * Extends the model by those of these names that are new and that it can score.
   *
   * @param ontology takes the place of the model's own
   */
  static Query of(
      Model model, @Nullable Ontology ontology, List<String> lncrnas, List<String> diseases) {
    Query known = new Query(model, Resolver.of(model.network(), ontology));
    Names newLncrnas = known.lacking(Side.LNCRNA, lncrnas);
    Names newDiseases = known.lacking(Side.DISEASE, diseases);
    return newLncrnas.size() + newDiseases.size() == 0
        ? known
        : new Query(model.including(newLncrnas, newDiseases), known.resolver);
  }

  /** One name for each thing that the model lacks. It knows a term by its id and label. */
  private Names lacking(Side side, List<String> names) {
    Map<String, String> lacking = new LinkedHashMap<>();
    for (String name : new LinkedHashSet<>(names)) {
      if (!name.isBlank() && names(side).find(name).length == 0) {
        Match match = resolver.match(side, name);
        String id = match.found() && side == Side.DISEASE ? match.id() : name;
        lacking.putIfAbsent(Names.key(id), Names.clean(match.how() == Match.How.LABEL ? name : id));
      }
    }
    return Names.of(lacking.values());
  }

  Model model() {
    return model;
  }

  Network network() {
    return model.network();
  }

  Resolver resolver() {
    return resolver;
  }

  NameIndex names(Side side) {
    return side == Side.LNCRNA ? lncrnas : diseases;
  }

  /** The nodes of this name. Where there is none, it says why and what the user may have meant. */
  int[] require(Side side, String name) {
    int[] found = names(side).find(name);
    if (found.length > 0) {
      return found;
    }
    String cause;
    if (side == Side.LNCRNA) {
      cause = "it is not in the network, and the model has no sequence or similarity for it";
    } else if (resolver.ontology() == null) {
      cause = "it is not in the network, and there is no ontology to look it up in";
    } else if (resolver.term(name) == Names.ABSENT) {
      cause = "it is in neither the network nor the ontology";
    } else {
      cause =
          Words.format(
              "it is %s in the ontology but is not in the network, and the %s model cannot score it from there (the Link Ranker can, if it is trained with the ontology)",
              resolver.match(side, name).id(), model.name());
    }
    List<String> near = names(side).suggest(name);
    throw InputException.of(
        "Nothing is known about the %s \"%s\": %s.%s",
        side.noun(), name, cause, near.isEmpty() ? "" : " Did you mean " + Words.some(near) + "?");
  }
}
