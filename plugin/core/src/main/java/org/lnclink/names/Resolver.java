package org.lnclink.names;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.concurrent.ConcurrentUtils;
import org.apache.commons.lang3.concurrent.LazyInitializer;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.NameRules;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.TermIds;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.names.Match.How;
import org.lnclink.runtime.InputException;

/** Says what any name of a disease or gene stands for. Several threads may ask at once. */
public final class Resolver {
  /** An alias of more genes than this is a family's name, and makes no twins. */
  private static final int MOST_GENES = 2;

  private final Vocabulary vocabulary;
  private final @Nullable DiseaseTerms terms;
  private final LazyInitializer<GeneSymbols> genes;
  private final Overrides overrides;
  private final Index<Vocabulary.Decision> learned = new Index<>(Names::key);
  private final Index<String> overriddenTo = new Index<>(Names::key);

  private Resolver(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    Ontology ontology = vocabulary.ontology();
    terms = ontology == null ? null : DiseaseTerms.of(ontology, vocabulary.rules());
    genes =
        LazyInitializer.<GeneSymbols>builder()
            .setInitializer(
                () -> new GeneSymbols(vocabulary.genes(), vocabulary.rules().variants()))
            .get();
    vocabulary.learned().forEach(one -> learned.add(one.name(), one));
    overrides = new Overrides(vocabulary.overrides());
    vocabulary.overrides().stream()
        .filter(one -> one.side() == Side.LNCRNA)
        .forEach(one -> overriddenTo.add(match(Side.LNCRNA, one.name()).id(), one.name()));
  }

  public static Resolver of(Vocabulary vocabulary) {
    return vocabulary.derived().get(Resolver.class, "", () -> new Resolver(vocabulary));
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

  /** A genome's names take long to index, which work on diseases need not wait for. */
  private GeneSymbols genes() {
    return ConcurrentUtils.initializeUnchecked(genes);
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public @Nullable Ontology ontology() {
    return vocabulary.ontology();
  }

  /**
   * What the ontology makes of a network's diseases with their synonyms, and of some other names,
   * for {@link #recall}.
   */
  public Fields answers(Network network, Stream<String> others) {
    Stream<String> own =
        Stream.of(network.diseases().list(), network.termIds())
            .flatMap(List::stream)
            .flatMap(
                name -> Stream.concat(Stream.of(name), listedNames(Side.DISEASE, name).stream()));
    return terms == null
        ? new Fields()
        : TermAnswers.fields(terms, Stream.concat(own, others).distinct().sorted().toList());
  }

  /** Takes the answers that were stored with this vocabulary, and spares itself finding them. */
  public void recall(Fields answers) {
    if (terms != null) {
      terms.answers().addAll(answers);
    }
  }

  /** Whether there is anything to match this side's names to, overrides apart. */
  public boolean covers(Side side) {
    return side == Side.LNCRNA ? vocabulary.hasGenes() : terms != null;
  }

  public Match match(Side side, String name) {
    String target = overrides.target(side, name);
    if (target == null) {
      Match match = lookUp(side, name);
      return match.found()
          ? match
          : learned.get(name).stream()
              .filter(one -> one.side() == side)
              .findFirst()
              .map(
                  one ->
                      Match.of(one.target(), lookUp(side, one.target()).label(), How.ID_IN_TABLE))
              .orElse(match);
    } else if (overrides.keepsApart(side, name)) {
      return Match.NONE.by(How.OVERRIDE);
    }
    Match match = overrides.keepsApart(side, target) ? Match.NONE : lookUp(side, target);
    if (!match.found() && side == Side.DISEASE && terms != null && TermIds.isId(target)) {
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
      return genes().match(name);
    }
    return terms == null ? Match.NONE : terms.match(name);
  }

  /** The number of a disease's term in the ontology, or ABSENT. */
  public int term(String disease) {
    return terms == null ? Names.ABSENT : terms.number(match(Side.DISEASE, disease));
  }

  /** A gene's Ensembl id without its version, or empty text. */
  public String geneId(String name) {
    String id = genes().ensemblId(match(Side.LNCRNA, name).id());
    if (!id.isEmpty()) {
      return id;
    }
    String own = GeneSpelling.unversioned(name).toUpperCase(Locale.ROOT);
    return GeneSpelling.isEnsemblId(own) ? own : "";
  }

  /** The other names that stand for the same gene or term. */
  public List<String> synonyms(Side side, String name) {
    String id = match(side, name).id();
    return listedNames(side, name).stream()
        .distinct()
        .filter(other -> !other.equals(name) && match(side, other).id().equals(id))
        .toList();
  }

  /** The names that are listed for the same gene or term, doubtful ones too. */
  private List<String> listedNames(Side side, String name) {
    Match match = match(side, name);
    Ontology ontology = ontology();
    List<String> names = new ArrayList<>();
    if (side == Side.LNCRNA) {
      names.addAll(overriddenTo.get(match.id()));
      names.addAll(genes().namesOf(match.id()));
    } else if (ontology != null && term(name) != Names.ABSENT) {
      names.add(match.label());
      names.addAll(ontology.term(term(name)).synonyms());
    }
    return names;
  }

  /** Whether the name is the symbol or id of a gene that codes for a protein. */
  public boolean isCoding(String name) {
    return genes().isCoding(match(Side.LNCRNA, name).id());
  }

  /** What diseases that are probably one have in common, by their words alone. */
  public static String likeness(String disease) {
    return TermIds.isId(disease) ? TermIds.key(disease) : new DiseaseName(disease).likeness();
  }

  /** The narrowest terms that a disease without a term falls under. */
  public List<Ontology.Term> parents(String disease) {
    Ontology ontology = ontology();
    return ontology == null
        ? List.of()
        : parentNumbers(disease).stream().map(ontology::term).toList();
  }

  List<Integer> parentNumbers(String disease) {
    return terms == null || !vocabulary.rules().variants() || !isOpen(disease)
        ? List.of()
        : terms.parents(target(Side.DISEASE, disease));
  }

  /** The terms that a disease without a term is probably the same as. */
  List<Integer> probableTerms(String disease) {
    return terms == null || !isOpen(disease)
        ? List.of()
        : terms.probable(target(Side.DISEASE, disease));
  }

  DiseaseName parse(String disease) {
    return terms == null ? new DiseaseName(disease) : terms.parse(disease);
  }

  private boolean isOpen(String disease) {
    return term(disease) == Names.ABSENT && !keepsApart(Side.DISEASE, disease);
  }

  boolean keepsApart(Side side, String name) {
    return overrides.keepsApart(side, name);
  }

  private String target(Side side, String name) {
    return Objects.requireNonNullElse(overrides.target(side, name), name);
  }

  /** A term's id and label. */
  public static String describe(Ontology.Term term) {
    return DiseaseTerms.describe(term);
  }

  /** What an unmatched name might have meant: symbols, or terms with their ids. */
  public List<String> suggest(Side side, String name) {
    return suggest(side, name, DiseaseTerms::describe);
  }

  List<String> suggest(Side side, String name, Function<Ontology.Term, String> text) {
    if (side == Side.LNCRNA) {
      return genes().probable(name);
    }
    return terms == null ? List.of() : terms.suggest(name).stream().map(text).toList();
  }

  /**
   * What the names that become one node have in common. Spellings are merged beyond case only on a
   * side that the user gave a vocabulary for.
   *
   * @param id what the name was matched to, or empty text
   */
  public String identity(Side side, String name, String id) {
    return covers(side) && vocabulary.rules().variants()
        ? key(side, name, id)
        : Names.key(id.isEmpty() ? name : id);
  }

  /** What names that are surely one have in common. */
  String key(Side side, String name, String id) {
    String known = id.isEmpty() ? name : id;
    Match match = keepsApart(side, known) ? Match.NONE : lookUp(side, known);
    if (match.found() || (side == Side.DISEASE && TermIds.isId(known))) {
      return "=" + TermIds.key(match.found() ? match.id() : known);
    }
    if (keepsApart(side, known)
        || match.how() == How.AMBIGUOUS
        || (side == Side.DISEASE && !vocabulary.rules().wordForms())) {
      return Names.key(known);
    }
    boolean variants = vocabulary.rules().variants();
    String key =
        side == Side.LNCRNA
            ? (variants ? GeneSpelling.bare(GeneSpelling.key(known)) : "")
            : (variants ? parse(known).key() : WordForms.key(known));
    return key.isEmpty() ? Names.key(known) : key;
  }

  /** What names that are probably one have in common. */
  Set<String> likenesses(Side side, String name, Match match) {
    Set<String> keys = new HashSet<>(Set.of("~" + key(side, name, match.id())));
    if (keepsApart(side, name)) {
      return keys;
    }
    Ontology ontology = ontology();
    if (side == Side.LNCRNA) {
      keys.addAll(GeneSpelling.likenesses(name));
      // Two official symbols are two genes, whatever aliases they share.
      List<String> others =
          match.found() && !genes().isCoding(match.id()) ? List.of() : genes().probable(name);
      others.stream()
          .limit(others.size() > MOST_GENES ? 0 : MOST_GENES)
          .forEach(symbol -> keys.add("~=" + TermIds.key(symbol)));
    } else {
      List<String> names = new ArrayList<>(List.of(name, match.label()));
      for (int term :
          ontology == null || match.found() ? List.<Integer>of() : probableTerms(name)) {
        keys.add("~=" + TermIds.key(Objects.requireNonNull(ontology).term(term).id()));
        names.add(DiseaseTerms.label(ontology.term(term)));
      }
      names.stream()
          .filter(one -> !TermIds.isId(one))
          .map(this::parse)
          .forEach(one -> keys.addAll(List.of(one.likeness(), one.joined())));
    }
    keys.remove("");
    return keys;
  }
}
