package org.lnclink.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.NameRules;
import org.lnclink.data.Ontology;
import org.lnclink.data.Ontology.Term;
import org.lnclink.data.TermIds;
import org.lnclink.elements.Names;
import org.lnclink.names.Match.How;

/** Finds a disease's term. The first rule that finds any decides, and two terms are no match. */
final class DiseaseTerms {
  /** A term's label, synonym or id. */
  private record Entry(int term, String name) {}

  /** One way to match. Its index is made when a name first gets that far. */
  private final class Rule {
    private final How how;
    private final UnaryOperator<String> key;
    private final Function<Term, List<String>> names;
    private @Nullable Index<Entry> index;

    Rule(How how, UnaryOperator<String> key, Function<Term, List<String>> names) {
      this.how = how;
      this.key = key;
      this.names = names;
    }

    List<Entry> entries(String name) {
      return entriesAt(key.apply(name));
    }

    synchronized List<Entry> entriesAt(String wanted) {
      if (index == null) {
        index = new Index<>(UnaryOperator.identity());
        for (int t = 0; t < ontology.size(); t++) {
          for (String known : names.apply(ontology.term(t))) {
            index.add(key.apply(known), new Entry(t, known));
          }
        }
      }
      return index.get(wanted);
    }
  }

  private final Ontology ontology;
  private final boolean variants;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final Map<String, DiseaseName> parsed = new ConcurrentHashMap<>();
  private final List<Rule> byId = new ArrayList<>();
  private final List<Rule> byWords = new ArrayList<>();
  private final Rule related =
      new Rule(
          How.UNMATCHED,
          name -> TermIds.isId(name) ? TermIds.key(name) : parse(name).key(),
          Term::related);
  private final List<Rule> byLikeness;
  private final Rule byKeyWord =
      new Rule(How.UNMATCHED, name -> parse(name).keyWord(), DiseaseTerms::names);
  private final TermAnswers answers = new TermAnswers();
  private @Nullable Suggester suggester;

  static DiseaseTerms of(Ontology ontology, NameRules rules) {
    return ontology
        .derived()
        .get(DiseaseTerms.class, rules, () -> new DiseaseTerms(ontology, rules));
  }

  private DiseaseTerms(Ontology ontology, NameRules rules) {
    this.ontology = ontology;
    variants = rules.variants();
    for (int t = 0; t < ontology.size(); t++) {
      numbers.put(ontology.term(t).id(), t);
    }
    Function<Term, List<String>> label = term -> List.of(label(term));
    Function<Term, List<String>> synonyms = term -> rules.synonyms() ? synonyms(term) : List.of();
    byId.add(new Rule(How.ID, TermIds::key, term -> List.of(term.id())));
    byId.add(new Rule(How.ALTERNATIVE_ID, TermIds::key, Term::formerIds));
    byId.add(new Rule(How.LABEL, Names::key, term -> List.of(term.label())));
    byId.add(new Rule(How.SYNONYM, Names::key, synonyms));
    byId.add(
        new Rule(
            How.CROSS_REFERENCE,
            id -> id.contains(":") || TermIds.isId(id) ? TermIds.key(id) : "",
            term -> rules.synonyms() ? term.crossReferences() : List.of()));
    if (rules.wordForms()) {
      byWords.add(new Rule(How.WORD_FORM, name -> parse(name).wordForm(), label));
      byWords.add(new Rule(How.SYNONYM_FORM, name -> parse(name).wordForm(), synonyms));
    }
    if (rules.wordForms() && variants) {
      // A label in other words is surer than a synonym in other words.
      byWords.add(1, new Rule(How.VARIANT, name -> parse(name).key(), label));
      byWords.add(new Rule(How.VARIANT, name -> parse(name).key(), synonyms));
      byWords.add(new Rule(How.VARIANT, name -> parse(name).joined(), label));
    }
    byLikeness =
        Stream.of(label, synonyms)
            .map(names -> new Rule(How.UNMATCHED, name -> parse(name).likeness(), names))
            .toList();
  }

  TermAnswers answers() {
    return answers;
  }

  DiseaseName parse(String name) {
    return parsed.computeIfAbsent(name, DiseaseName::new);
  }

  /** A child/parent table may name its terms by words, and give no label. */
  static String label(Term term) {
    return term.label().isEmpty() && !TermIds.isId(term.id()) ? term.id() : term.label();
  }

  private static List<String> names(Term term) {
    return Stream.concat(Stream.of(label(term)), term.synonyms().stream()).toList();
  }

  /**
   * MeSH lists "Gastric Cancer" as narrower than "Stomach Neoplasms", and the field uses it as one.
   */
  private List<String> synonyms(Term term) {
    return Stream.concat(
            term.synonyms().stream(),
            term.related().stream()
                .filter(
                    name ->
                        variants
                            && !TermIds.isId(name)
                            && parse(name).likeness().equals(parse(label(term)).likeness())))
        .toList();
  }

  int number(Match match) {
    return numbers.getOrDefault(match.id(), Names.ABSENT);
  }

  Match match(String name) {
    return answers.matches().computeIfAbsent(name, this::findMatch);
  }

  private Match findMatch(String name) {
    for (Rule rule : rules(name)) {
      List<Term> terms =
          rule.entries(name).stream()
              .filter(entry -> !isDoubtful(entry))
              .map(Entry::term)
              .distinct()
              .map(ontology::term)
              .toList();
      if (terms.size() > 1) {
        return Match.ambiguous(terms.stream().map(DiseaseTerms::describe).toList());
      } else if (terms.size() == 1) {
        Term term = terms.get(0);
        return Match.of(
            term.id(),
            term.label(),
            rule.how == How.ID && term.id().equals(term.label()) ? How.LABEL : rule.how);
      }
    }
    return Match.NONE;
  }

  private List<Rule> rules(String name) {
    return name.isEmpty() || TermIds.isId(name)
        ? byId
        : Stream.concat(byId.stream(), byWords.stream()).toList();
  }

  /** Ontologies list subtypes as exact synonyms too, such as "neurofibromatosis type 1". */
  private boolean isDoubtful(Entry entry) {
    Term term = ontology.term(entry.term());
    if (!variants || !term.synonyms().contains(entry.name())) {
      return false;
    }
    DiseaseName synonym = parse(entry.name());
    DiseaseName label = parse(label(term));
    return synonym.differsInScopeFrom(label)
        || (!synonym.likeness().equals(label.likeness())
            && term.related().stream().anyMatch(name -> parse(name).key().equals(synonym.key())));
  }

  /** The terms that an unmatched name is probably the same as. */
  List<Integer> probable(String name) {
    return answers.probable().computeIfAbsent(name, this::findProbable);
  }

  private List<Integer> findProbable(String name) {
    List<List<Entry>> doubted =
        rules(name).stream()
            .map(rule -> rule.entries(name).stream().filter(this::isDoubtful).toList())
            .toList();
    List<List<Entry>> alike =
        TermIds.isId(name)
            ? List.of(related.entries(name).stream().filter(this::isOnlyOneOfItsKind).toList())
            : byLikeness.stream().map(rule -> rule.entries(name)).toList();
    // Several terms that are not alike among themselves leave the name open.
    return Stream.of(alike.subList(0, 1), doubted, alike)
        .flatMap(List::stream)
        .filter(found -> !found.isEmpty())
        .findFirst()
        .map(found -> found.stream().map(Entry::term).distinct().toList())
        .filter(
            terms ->
                terms.stream()
                        .map(t -> parse(label(ontology.term(t))).likeness())
                        .distinct()
                        .count()
                    == 1)
        .orElse(List.of());
  }

  private boolean isOnlyOneOfItsKind(Entry reference) {
    Term term = ontology.term(reference.term());
    return Stream.concat(term.related().stream(), term.crossReferences().stream())
            .map(TermIds::prefix)
            .filter(TermIds.prefix(reference.name())::equals)
            .count()
        == 1;
  }

  /** The narrowest terms that an unmatched name falls under. */
  List<Integer> parents(String name) {
    return answers.parents().computeIfAbsent(name, this::findParents);
  }

  private List<Integer> findParents(String name) {
    List<Integer> probable = probable(name);
    if (!probable.isEmpty()) {
      return probable.stream()
          .filter(term -> probable.stream().noneMatch(other -> isBelow(term, other)))
          .toList();
    }
    List<Entry> found = new ArrayList<>(related.entries(name));
    if (found.isEmpty() && !TermIds.isId(name)) {
      DiseaseName own = parse(name);
      List<Entry> above =
          own.implied().stream()
              .flatMap(word -> byKeyWord.entriesAt(word).stream())
              .filter(entry -> own.isUnder(parse(entry.name())) && !isDoubtful(entry))
              .toList();
      above.stream()
          .filter(
              entry ->
                  above.stream()
                      .noneMatch(other -> parse(other.name()).isUnder(parse(entry.name()))))
          .forEach(found::add);
    }
    return found.stream()
        .map(Entry::term)
        .distinct()
        .sorted()
        .filter(term -> found.stream().noneMatch(other -> isBelow(other.term(), term)))
        .toList();
  }

  private boolean isBelow(int term, int other) {
    return term != other && ontology.ancestry(term).containsKey(other);
  }

  /** The terms whose names are spelled most like this one. */
  synchronized List<Term> suggest(String name) {
    if (TermIds.isId(name)) {
      return List.of();
    }
    if (suggester == null) {
      suggester = new Suggester();
      for (int t = 0; t < ontology.size(); t++) {
        for (String known : names(ontology.term(t))) {
          suggester.add(known, ontology.term(t).id());
        }
      }
    }
    return suggester.like(name).stream()
        .map(id -> ontology.term(numbers.getOrDefault(id, 0)))
        .toList();
  }

  static String describe(Term term) {
    boolean bare = term.label().isEmpty() || term.label().equals(term.id());
    return bare ? term.id() : term.id() + " " + term.label();
  }
}
