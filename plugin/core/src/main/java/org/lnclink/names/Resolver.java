package org.lnclink.names;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.NameRules;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.names.Match.How;
import org.lnclink.runtime.InputException;

/** Says what any name of a disease or gene stands for. Several threads may ask at once. */
public final class Resolver {
  private final Vocabulary vocabulary;
  private final @Nullable DiseaseTerms terms;
  private final GeneSymbols genes;
  private final Overrides overrides;
  private final Index<String> overriddenTo = new Index<>(Names::key);

  private Resolver(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    Ontology ontology = vocabulary.ontology();
    terms = ontology == null ? null : new DiseaseTerms(ontology, vocabulary.rules());
    genes = new GeneSymbols(vocabulary.genes());
    overrides = new Overrides(vocabulary.overrides());
    vocabulary.overrides().stream()
        .filter(one -> one.side() == Side.LNCRNA)
        .forEach(one -> overriddenTo.add(match(Side.LNCRNA, one.name()).id(), one.name()));
  }

  public static Resolver of(Vocabulary vocabulary) {
    return vocabulary.derived(Resolver.class, Resolver::new);
  }

  public static Resolver of(Network network) {
    return of(network.vocabulary());
  }

  /**
   * @param ontology takes the place of the network's own
   */
  public static Resolver of(Network network, @Nullable Ontology ontology) {
    return of(network.vocabulary().withOntology(ontology));
  }

  /** The vocabulary of a user's inputs. */
  public static Vocabulary read(
      @Nullable Ontology ontology,
      @Nullable Table aliases,
      @Nullable Table overrides,
      NameRules rules) {
    return new Vocabulary(
        ontology,
        aliases == null ? List.of() : GeneTable.read(aliases),
        overrides == null ? List.of() : Overrides.read(overrides),
        rules);
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public @Nullable Ontology ontology() {
    return vocabulary.ontology();
  }

  /** Whether there is anything to match this side's names to, overrides apart. */
  public boolean covers(Side side) {
    return side == Side.LNCRNA ? !vocabulary.genes().isEmpty() : terms != null;
  }

  public Match match(Side side, String name) {
    String target = overrides.target(side, name);
    if (target == null) {
      return lookUp(side, name);
    } else if (overrides.keepsApart(side, name)) {
      return Match.NONE.by(How.OVERRIDE);
    }
    Match match = overrides.keepsApart(side, target) ? Match.NONE : lookUp(side, target);
    if (!match.found() && side == Side.DISEASE && terms != null && DiseaseTerms.isId(target)) {
      throw InputException.of(
          "The overrides match \"%s\" to %s, which is no live term of the ontology.", name, target);
    }
    return match.found() ? match.by(How.OVERRIDE) : Match.of(target, "", How.OVERRIDE);
  }

  /** The match of a disease's name, or else of the id that its table gives beside it. */
  public Match matchDisease(String name, String id) {
    Match match = match(Side.DISEASE, name);
    Match given =
        match.found() || match.how() == How.OVERRIDE ? Match.NONE : lookUp(Side.DISEASE, id);
    return given.found() ? given.by(How.ID_IN_TABLE) : match;
  }

  private Match lookUp(Side side, String name) {
    if (side == Side.LNCRNA) {
      return genes.match(name);
    }
    return terms == null ? Match.NONE : terms.match(name);
  }

  /** The number of a disease's term in the ontology, or ABSENT. */
  public int term(String disease) {
    return terms == null ? Names.ABSENT : terms.number(match(Side.DISEASE, disease));
  }

  /** A gene's Ensembl id without its version, or empty text. */
  public String geneId(String name) {
    return genes.ensemblId(match(Side.LNCRNA, name).id());
  }

  /** The other names that stand for the same gene or term. */
  public List<String> synonyms(Side side, String name) {
    Match match = match(side, name);
    Ontology ontology = ontology();
    List<String> names = new ArrayList<>();
    if (side == Side.LNCRNA) {
      names.addAll(overriddenTo.get(match.id()));
      names.addAll(genes.namesOf(match.id()));
    } else if (ontology != null && term(name) != Names.ABSENT) {
      names.add(match.label());
      names.addAll(ontology.term(term(name)).synonyms());
    }
    return names.stream()
        .distinct()
        .filter(other -> !other.equals(name) && match(side, other).id().equals(match.id()))
        .toList();
  }

  /** The terms or symbols that an unmatched name might have meant. */
  public List<String> suggest(Side side, String name) {
    if (side == Side.LNCRNA) {
      return genes.suggest(name);
    }
    return terms == null ? List.of() : terms.suggest(name);
  }

  /** What names that are probably one have in common. */
  Set<String> likenesses(Side side, String name) {
    return overrides.keepsApart(side, name)
        ? Set.of()
        : Set.of(side == Side.LNCRNA ? GeneSymbols.outline(name) : WordForms.key(name));
  }
}
