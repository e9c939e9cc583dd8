package org.lnclink.predict;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.names.NameMatcher;
import org.lnclink.names.NameSettings;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Words;
import org.lnclink.settings.Settings;

/** Finds what a user's names stand for in a model. It suggests, and never guesses. */
final class Lookup {
  private static final int SUGGESTIONS = 4;

  private final Model model;
  private final @Nullable Ontology ontology;
  private final Map<String, Integer> bySynonym;
  private final Map<String, String> respelled;
  private final int[] terms;
  private final Map<String, List<Integer>> byId = new HashMap<>();

  private Lookup(
      Model model,
      @Nullable Ontology ontology,
      Map<String, Integer> bySynonym,
      Map<String, String> respelled) {
    this.model = model;
    this.respelled = respelled;
    this.ontology = ontology;
    this.bySynonym = bySynonym;
    Network network = model.network();
    terms = ontology == null ? new int[0] : ontology.termsOf(network);
    for (int d = 0; d < network.diseases().size(); d++) {
      String id =
          ontology != null && terms[d] != Names.ABSENT
              ? ontology.term(terms[d]).id()
              : network.termIds().get(d);
      if (!id.isEmpty()) {
        byId.computeIfAbsent(Names.key(id), key -> new ArrayList<>()).add(d);
      }
    }
  }

  /** A lookup in the model, extended by those of these names that are new and that it can score. */
  static Lookup including(
      Model model, @Nullable Ontology ontology, List<String> lncrnas, List<String> diseases) {
    Map<String, Integer> bySynonym = new HashMap<>();
    for (int t = 0; ontology != null && t < ontology.size(); t++) {
      for (String synonym : ontology.term(t).synonyms()) {
        bySynonym.merge(Names.key(synonym), t, (a, b) -> a.equals(b) ? a : Names.ABSENT);
      }
    }
    Map<String, String> respelled =
        new Lookup(model, ontology, bySynonym, Map.of()).respell(diseases);
    Lookup known = new Lookup(model, ontology, bySynonym, respelled);
    Names newLncrnas = known.lacking(Side.LNCRNA, lncrnas);
    Names newDiseases = known.lacking(Side.DISEASE, diseases);
    return newLncrnas.size() + newDiseases.size() == 0
        ? known
        : new Lookup(model.including(newLncrnas, newDiseases), ontology, bySynonym, respelled);
  }

  /** The network's spelling of diseases that differ from it in word order, plural or kind of id. */
  private Map<String, String> respell(List<String> diseases) {
    List<String> others =
        diseases.stream()
            .distinct()
            .filter(name -> !name.isBlank() && find(Side.DISEASE, name).length == 0)
            .toList();
    Map<String, String> spellings = new HashMap<>();
    if (!others.isEmpty()) {
      Table.Builder asked = Table.builder(Table.Column.text(Side.DISEASE.column()));
      others.forEach(asked::cell);
      Table answers =
          NameMatcher.of(ontology, null, null, Settings.of(NameSettings.class))
              .respell(asked.build(), model.network());
      for (int row = 0; row < others.size(); row++) {
        spellings.put(others.get(row), answers.text(row, 0));
      }
    }
    return spellings;
  }

  private Names lacking(Side side, List<String> names) {
    List<String> lacking = new ArrayList<>();
    Set<String> identities = new LinkedHashSet<>();
    for (String name : new LinkedHashSet<>(names)) {
      if (name.isBlank() || find(side, name).length > 0) {
        continue;
      }
      String id = side == Side.DISEASE ? idOf(name) : name;
      // A model knows a term by its id and label, but not by its synonyms.
      boolean synonym = ontology != null && ontology.find(name) == Names.ABSENT;
      if (identities.add(Names.key(id))) {
        lacking.add(Names.clean(synonym ? id : name));
      }
    }
    return Names.of(lacking);
  }

  Model model() {
    return model;
  }

  /** The id of the term that this name, id or exact synonym stands for, or else the name. */
  private String idOf(String name) {
    if (ontology == null) {
      return name;
    }
    int term = ontology.find(name);
    term = term != Names.ABSENT ? term : bySynonym.getOrDefault(Names.key(name), Names.ABSENT);
    return term == Names.ABSENT ? name : ontology.term(term).id();
  }

  boolean isTerm(String name) {
    return ontology != null && ontology.find(idOf(name)) != Names.ABSENT;
  }

  /** The node with this name, or else every disease that stands for the same term. */
  int[] find(Side side, String name) {
    String spelled = side == Side.DISEASE ? respelled.getOrDefault(name, name) : name;
    int index = model.network().names(side).indexOf(spelled);
    if (index != Names.ABSENT) {
      return new int[] {index};
    }
    return side == Side.DISEASE ? sameTerm(name) : new int[0];
  }

  /** The diseases that stand for the term with this id, label or synonym. */
  int[] sameTerm(String name) {
    return byId.getOrDefault(Names.key(idOf(name)), List.of()).stream().mapToInt(d -> d).toArray();
  }

  /** As {@link #find}, but says why nothing was found and what the user may have meant. */
  int[] require(Side side, String name) {
    int[] found = find(side, name);
    if (found.length > 0) {
      return found;
    }
    String cause;
    if (side == Side.LNCRNA) {
      cause = "it is not in the network, and the model has no sequence or similarity for it";
    } else if (ontology == null) {
      cause = "it is not in the network, and there is no ontology to look it up in";
    } else if (!isTerm(name)) {
      cause = "it is in neither the network nor the ontology";
    } else {
      cause =
          Words.format(
              "it is %s in the ontology but is not in the network, and the %s model cannot score"
                  + " it from there (the Link Ranker can, if it is trained with the ontology)",
              idOf(name), model.name());
    }
    List<String> near = suggestions(side, name);
    throw InputException.of(
        "Nothing is known about the %s \"%s\": %s.%s",
        side.noun(), name, cause, near.isEmpty() ? "" : " Did you mean " + Words.some(near) + "?");
  }

  /** The names that are spelled most alike, those of the network before the ontology's others. */
  private List<String> suggestions(Side side, String name) {
    Names names = model.network().names(side);
    Set<String> own = new LinkedHashSet<>();
    for (int i = 0; i < names.size(); i++) {
      own.add(side == Side.DISEASE ? readable(i) : names.get(i));
    }
    Set<String> offered = new LinkedHashSet<>(own);
    for (int t = 0; side == Side.DISEASE && ontology != null && t < ontology.size(); t++) {
      offered.add(ontology.term(t).label());
    }
    String wanted = Names.key(name);
    record Near(String name, double distance) {}
    Set<String> seen = new LinkedHashSet<>(List.of(wanted));
    return offered.stream()
        .map(
            one -> new Near(one, distance(wanted, Names.key(one)) + (own.contains(one) ? 0 : 0.05)))
        .filter(near -> near.distance() <= 0.4)
        .sorted(Comparator.comparingDouble(Near::distance).thenComparing(Near::name))
        .map(Near::name)
        .filter(one -> seen.add(Names.key(one)))
        .limit(SUGGESTIONS)
        .toList();
  }

  private static double distance(String wanted, String offered) {
    double edits = LevenshteinDistance.getDefaultInstance().apply(wanted, offered);
    double share = edits / Math.max(wanted.length(), offered.length());
    return wanted.length() > 2 && offered.contains(wanted) ? share / 3 : share;
  }

  /** A disease's term in the ontology, or ABSENT. */
  int term(int disease) {
    return ontology == null ? Names.ABSENT : terms[disease];
  }

  /** The ontology's label of a disease, or empty text. */
  String label(int disease) {
    return ontology == null || terms[disease] == Names.ABSENT
        ? ""
        : ontology.term(terms[disease]).label();
  }

  /** The ontology's id of a disease, or the id that its name was matched to, or empty text. */
  String id(int disease) {
    return ontology == null || terms[disease] == Names.ABSENT
        ? model.network().termIds().get(disease)
        : ontology.term(terms[disease]).id();
  }

  /** The disease's name, or its label where the name is only an id. */
  String readable(int disease) {
    String name = model.network().diseases().get(disease);
    return !label(disease).isEmpty() && Words.isId(name) ? label(disease) : name;
  }
}
