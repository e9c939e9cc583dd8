package org.lnclink.association;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.NameRules;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.Vocabulary;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.names.Match;
import org.lnclink.names.Resolver;
import org.lnclink.provenance.Source;
import org.lnclink.provenance.Step;
import org.lnclink.runtime.Progress;

/**
 * A user's ontology, aliases and overrides as a vocabulary, with a record of where each is from.
 */
public final class Naming {
  /** Matches nothing, and keeps the matches that a table brings. */
  public static final Naming NONE = new Naming(Vocabulary.NONE, List.of(), Map.of());

  private final Vocabulary vocabulary;
  private final List<Source> sources;
  private final Map<String, String> facts;

  private Naming(Vocabulary vocabulary, List<Source> sources, Map<String, String> facts) {
    this.vocabulary = vocabulary;
    this.sources = sources;
    this.facts = facts;
  }

  public static Naming of(
      @Nullable Ontology given,
      @Nullable Table aliases,
      @Nullable Table overrides,
      NameRules rules) {
    List<Source> sources = new ArrayList<>();
    Map<String, String> facts = new LinkedHashMap<>();
    // Data Source gives an ontology without terms where none was chosen.
    Ontology ontology = given == null || given.size() == 0 ? null : given;
    if (ontology != null) {
      Step step = ontology.provenance().last();
      sources.addAll(step.sources());
      facts.put(
          "ontology",
          sources.isEmpty()
              ? step.stage()
              : sources.stream().map(Source::name).collect(Collectors.joining(", ")));
      facts.put("ontology_release", step.get(Source.RELEASE).orElse("not stated"));
    }
    if (aliases != null) {
      sources.add(aliases.source());
      facts.put("aliases", aliases.name());
    }
    if (overrides != null) {
      sources.add(overrides.source());
      facts.put("overrides", overrides.name());
    }
    Vocabulary vocabulary = Resolver.read(ontology, aliases, overrides, rules);
    return facts.isEmpty() && rules.equals(NameRules.DEFAULT)
        ? NONE
        : new Naming(vocabulary, sources, facts);
  }

  /** The same with a catalogue's genes too; null changes nothing. */
  public Naming withGenes(@Nullable GeneCatalogue catalogue) {
    if (catalogue == null) {
      return this;
    }
    Map<String, String> more = new LinkedHashMap<>(facts);
    more.put("genes", catalogue.title());
    return new Naming(
        vocabulary.withCatalogue(catalogue),
        Stream.concat(sources.stream(), catalogue.provenance().last().sources().stream()).toList(),
        more);
  }

  /** The vocabulary alone, as a network carries it. */
  static Naming of(Vocabulary vocabulary) {
    return new Naming(vocabulary, List.of(), Map.of());
  }

  /**
   * The same with what these tables bring, so that a raw table is matched as a harmonized one was.
   */
  Naming and(List<Associations> tables) {
    return new Naming(
        Stream.concat(tables.stream().map(table -> table.vocabulary), Stream.of(vocabulary))
            .reduce(Vocabulary.NONE, Vocabulary::and),
        sources,
        facts);
  }

  /** Records in the table what each of its names stands for. A match that it brings is kept. */
  void apply(Associations table, Progress progress) {
    table.vocabulary = table.vocabulary.and(vocabulary);
    table.sources.addAll(sources);
    table.facts.putAll(facts);
    Resolver resolver = Resolver.of(table.vocabulary);
    Map<String, String> givenIds = new HashMap<>();
    for (Association row : table.rows) {
      if (!row.diseaseId().isEmpty()) {
        givenIds.merge(Names.key(row.disease()), row.diseaseId(), (a, b) -> a.equals(b) ? a : "");
      }
    }
    for (Side side : Side.values()) {
      for (String name : table.names(side)) {
        progress.check();
        Match match =
            side == Side.LNCRNA
                ? resolver.match(side, name)
                : resolver.matchDisease(name, givenIds.getOrDefault(Names.key(name), ""));
        table
            .matches(side)
            .merge(
                name,
                match,
                (brought, own) ->
                    own.how() == Match.How.OVERRIDE || own.id().equals(brought.id())
                        ? own
                        : brought);
      }
    }
  }
}
