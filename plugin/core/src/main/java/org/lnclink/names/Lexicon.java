package org.lnclink.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lnclink.association.Association;
import org.lnclink.association.Associations;
import org.lnclink.association.Associations.Identity;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Source;
import org.lnclink.provenance.Step;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/** An ontology, aliases and overrides, each optional, asked about one name at a time. */
final class Lexicon {
  private final @Nullable DiseaseTerms terms;
  private final @Nullable GeneSymbols genes;
  private final @Nullable Overrides overrides;
  private final Index<String> overriddenTo = new Index<>(Names::key);
  private final List<Source> sources = new ArrayList<>();
  private final Map<String, String> facts = new LinkedHashMap<>();

  Lexicon(
      @Nullable Ontology ontology,
      @Nullable Table aliases,
      @Nullable Table overrides,
      NameSettings settings) {
    terms = ontology == null ? null : new DiseaseTerms(ontology, settings);
    genes = aliases == null ? null : new GeneSymbols(aliases);
    this.overrides = overrides == null ? null : new Overrides(overrides);
    if (ontology != null) {
      Step step = ontology.provenance().last();
      step.sources().forEach(source -> record(Associations.ONTOLOGY, source));
      facts.putIfAbsent(Associations.ONTOLOGY, step.stage());
      facts.put("ontology_release", step.get(Source.RELEASE).orElse("not stated"));
    }
    if (aliases != null) {
      record("aliases", aliases.source());
    }
    if (overrides != null) {
      record("overrides", overrides.source());
    }
    for (String name : this.overrides == null ? List.<String>of() : this.overrides.names()) {
      overriddenTo.add(match(Side.LNCRNA, name).id(), name);
    }
  }

  private void record(String role, Source source) {
    sources.add(source);
    facts.put(role, source.name());
  }

  /** Whether there is anything to match this side's names to, overrides apart. */
  boolean covers(Side side) {
    return side == Side.LNCRNA ? genes != null : terms != null;
  }

  Match match(Side side, String name) {
    if (overrides == null || overrides.target(side, name) == null) {
      return lookUp(side, name);
    }
    // A target may be overridden in its turn.
    List<String> chain = new ArrayList<>(List.of(Names.key(name)));
    String target = name;
    for (String next = overrides.target(side, name);
        next != null && !next.isEmpty();
        next = overrides.target(side, next)) {
      target = next;
      if (chain.contains(Names.key(next))) {
        if (!chain.get(chain.size() - 1).equals(Names.key(next))) {
          throw InputException.of(
              "%s: the overrides of \"%s\" lead back to \"%s\".", overrides.source(), name, next);
        }
        break;
      }
      chain.add(Names.key(next));
    }
    if ("".equals(overrides.target(side, name))) {
      return Match.NONE.by(Match.OVERRIDE);
    }
    Match match = "".equals(overrides.target(side, target)) ? Match.NONE : lookUp(side, target);
    if (!match.found() && side == Side.DISEASE && terms != null && DiseaseTerms.isId(target)) {
      throw InputException.of(
          "%s: \"%s\" is overridden with %s, which is no live term of the ontology.",
          overrides.source(), name, target);
    }
    return match.found() ? match.by(Match.OVERRIDE) : Match.of(target, "", Match.OVERRIDE);
  }

  private Match lookUp(Side side, String name) {
    if (side == Side.LNCRNA) {
      return genes == null ? Match.NONE : genes.match(name);
    }
    return terms == null ? Match.NONE : terms.match(name);
  }

  List<String> suggest(Side side, String name) {
    if (side == Side.LNCRNA) {
      return genes == null ? List.of() : genes.suggest(name);
    }
    return terms == null ? List.of() : terms.suggest(name);
  }

  /** The overridden names that none of these tables has, which may be mistyped. */
  List<String> unusedOverrides(List<Associations> tables) {
    if (overrides == null) {
      return List.of();
    }
    Set<String> keys = new HashSet<>();
    for (Associations table : tables) {
      for (Side side : Side.values()) {
        table.names(side).forEach(name -> keys.add(Names.key(name)));
      }
    }
    return overrides.missingFrom(keys);
  }

  /** Matches every name of the table, records that in it, and returns the matches. */
  Map<String, Match> annotate(Associations table, Side side, Progress progress) {
    Map<String, String> givenIds = new HashMap<>();
    for (Association row : side == Side.DISEASE ? table.rows() : List.<Association>of()) {
      if (!row.diseaseId().isEmpty()) {
        givenIds.merge(Names.key(row.disease()), row.diseaseId(), (a, b) -> a.equals(b) ? a : "");
      }
    }
    Map<String, Match> matches = new LinkedHashMap<>();
    for (String name : table.names(side)) {
      progress.check();
      Match match = match(side, name);
      String given = givenIds.getOrDefault(Names.key(name), "");
      if (!match.found() && !match.how().equals(Match.OVERRIDE) && lookUp(side, given).found()) {
        match = lookUp(side, given).by("id in the table");
      }
      matches.put(name, match);
      if (match.found()) {
        table.identities(side).put(name, identity(side, match));
      } else if (match.how().equals(Match.OVERRIDE)) {
        table.identities(side).remove(name);
      }
    }
    table.sources().addAll(sources);
    table.facts().putAll(facts);
    return matches;
  }

  Identity identity(Side side, Match match) {
    if (side == Side.DISEASE) {
      return new Identity(match.id(), match.label().isEmpty() ? List.of() : List.of(match.label()));
    }
    List<String> names = new ArrayList<>(overriddenTo.get(match.id()));
    names.addAll(genes == null ? List.of() : genes.namesOf(match.id()));
    names.removeIf(name -> name.equals(match.id()) || !match(side, name).id().equals(match.id()));
    return new Identity(match.id(), names.stream().distinct().toList());
  }
}
