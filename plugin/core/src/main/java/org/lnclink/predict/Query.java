package org.lnclink.predict;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.RnaType;
import org.lnclink.data.Vocabulary;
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
  private static final int EXPLAINED = 10;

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
    Vocabulary own = model.network().vocabulary().withOntology(ontology);
    Vocabulary all =
        own.withCatalogue(
            model.biology().flatMap(biology -> biology.tables().catalogue()).orElse(null));
    Query known = new Query(model, Resolver.of(all));
    Names newLncrnas = known.lacking(Side.LNCRNA, lncrnas);
    Names newDiseases = known.lacking(Side.DISEASE, diseases);
    return newLncrnas.size() + newDiseases.size() == 0
        ? known
        : new Query(model.including(newLncrnas, newDiseases), known.resolver);
  }

  /**
   * One name for each thing that the model lacks. It knows a gene by its symbol, and a term by its
   * id or label.
   */
  private Names lacking(Side side, List<String> names) {
    Map<String, String> lacking = new LinkedHashMap<>();
    for (String name : new LinkedHashSet<>(names)) {
      if (!name.isBlank()
          && names(side).find(name).length == 0
          && !(side == Side.LNCRNA && resolver.isCoding(name))) {
        Match match = resolver.match(side, name);
        String id = match.found() ? match.id() : name;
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

  String noun(Side side) {
    return RnaType.noun(network(), side);
  }

  /** The nodes of this name. A disease that has none is taken for its most linked probable twin. */
  int[] find(Side side, String name) {
    int[] found = names(side).find(name);
    return found.length > 0 || side == Side.LNCRNA
        ? found
        : Arrays.stream(diseases.findProbable(name))
            .boxed()
            .max(Comparator.comparingInt(disease -> network().cells().inColumn(disease).length))
            .stream()
            .mapToInt(disease -> disease)
            .toArray();
  }

  int[] require(Side side, String name) {
    requireAll(wanted -> wanted == side ? List.of(name) : List.of(), model.name());
    return find(side, name);
  }

  /**
   * Refuses at once every name that is not found, each with the cause and what may have been meant.
   */
  void requireAll(Function<Side, List<String>> names, String modelName) {
    List<Map.Entry<Side, String>> unknown =
        Stream.of(Side.DISEASE, Side.LNCRNA)
            .flatMap(
                side ->
                    names.apply(side).stream()
                        .distinct()
                        .filter(name -> find(side, name).length == 0)
                        .map(name -> Map.entry(side, name)))
            .toList();
    if (!unknown.isEmpty()) {
      throw new InputException(
          IntStream.range(0, unknown.size())
              .mapToObj(
                  k ->
                      k < EXPLAINED
                          ? problem(unknown.get(k).getKey(), unknown.get(k).getValue(), modelName)
                          : "Nor about \"" + unknown.get(k).getValue() + "\".")
              .collect(Collectors.joining(" ")));
    }
  }

  private String problem(Side side, String name, String modelName) {
    Match match = resolver.match(side, name);
    String cause;
    if (match.how() == Match.How.AMBIGUOUS) {
      cause = "it stands for " + String.join(" and for ", match.candidates());
    } else if (side == Side.LNCRNA) {
      cause =
          resolver.isCoding(name)
              ? "it is a protein-coding gene"
              : Words.format(
                  "it is not in the network, and the %s model has nothing else to score it from",
                  modelName);
    } else if (resolver.ontology() == null) {
      cause = "it is not in the network, and there is no ontology to look it up in";
    } else if (resolver.term(name) == Names.ABSENT) {
      cause = "it is in neither the network nor the ontology";
    } else {
      cause =
          Words.format(
              "it is %s in the ontology but is not in the network, and the %s model cannot score it from there (the Link Ranker can, if it is trained with the ontology)",
              match.id(), modelName);
    }
    List<String> near = names(side).suggest(name);
    return Words.format(
        "Nothing is known about the %s \"%s\": %s.%s",
        noun(side), name, cause, near.isEmpty() ? "" : " Did you mean " + Words.some(near) + "?");
  }
}
