package org.lnclink.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.NameRules;
import org.lnclink.data.Ontology;
import org.lnclink.data.Ontology.Term;
import org.lnclink.elements.Names;
import org.lnclink.names.Match.How;

/** Finds a disease's term. The first rule that finds any decides, and two terms are no match. */
final class DiseaseTerms {
  private static final Pattern ID =
      Pattern.compile("(?:https?://\\S+/)?([a-z]+)(?:_cui)?(?:: ?|_)([a-z]*\\d[\\w.]*)");
  private static final Pattern BARE_MESH = Pattern.compile("[cd]\\d{6}(\\d{3})?");

  /** One way to match. Its index is made when a name first gets that far. */
  private final class Rule {
    private final How how;
    private final UnaryOperator<String> key;
    private final Function<Term, List<String>> names;
    private @Nullable Index<Term> index;

    Rule(How how, UnaryOperator<String> key, Function<Term, List<String>> names) {
      this.how = how;
      this.key = key;
      this.names = names;
    }

    synchronized List<Term> terms(String name) {
      if (index == null) {
        index = new Index<>(key);
        for (int t = 0; t < ontology.size(); t++) {
          for (String known : names.apply(ontology.term(t))) {
            index.add(known, ontology.term(t));
          }
        }
      }
      return index.get(name);
    }
  }

  private final Ontology ontology;
  private final List<Rule> rules = new ArrayList<>();
  private final Rule crossReferences;
  private final Map<String, Integer> numbers = new HashMap<>();
  private @Nullable Suggester suggester;

  DiseaseTerms(Ontology ontology, NameRules settings) {
    this.ontology = ontology;
    for (int t = 0; t < ontology.size(); t++) {
      numbers.put(ontology.term(t).id(), t);
    }
    crossReferences = new Rule(How.CROSS_REFERENCE, DiseaseTerms::idKey, Term::crossReferences);
    rules.add(new Rule(How.ID, DiseaseTerms::idKey, term -> List.of(term.id())));
    rules.add(new Rule(How.ALTERNATIVE_ID, DiseaseTerms::idKey, Term::formerIds));
    rules.add(new Rule(How.LABEL, Names::key, term -> List.of(term.label())));
    if (settings.synonyms()) {
      rules.add(new Rule(How.SYNONYM, Names::key, Term::synonyms));
      rules.add(crossReferences);
    }
    if (settings.wordForms()) {
      rules.add(new Rule(How.WORD_FORM, WordForms::key, term -> List.of(label(term))));
    }
    if (settings.wordForms() && settings.synonyms()) {
      rules.add(new Rule(How.SYNONYM_FORM, WordForms::key, Term::synonyms));
    }
  }

  /** One spelling for DOID:162, DOID_162 and its address, and for MESH:D001943 and D001943. */
  static String idKey(String name) {
    String key = Names.key(name);
    Matcher id = ID.matcher(key);
    if (!id.matches()) {
      return BARE_MESH.matcher(key).matches() ? "mesh:" + key : key;
    }
    String prefix =
        switch (id.group(1)) {
          case "msh" -> "mesh";
          case "mim" -> "omim";
          case "ncit" -> "nci";
          case "orphanet" -> "ordo";
          default -> id.group(1);
        };
    return prefix + ":" + id.group(2);
  }

  static boolean isId(String name) {
    return ID.matcher(idKey(name)).matches();
  }

  /** A child/parent table may name its terms by words, and give no label. */
  private static String label(Term term) {
    return term.label().isEmpty() && !isId(term.id()) ? term.id() : term.label();
  }

  int number(Match match) {
    return numbers.getOrDefault(match.id(), Names.ABSENT);
  }

  Match match(String name) {
    for (Rule rule : rules) {
      List<Term> terms =
          rule == crossReferences && !idKey(name).contains(":") ? List.of() : rule.terms(name);
      if (terms.size() > 1) {
        return Match.ambiguous(terms.stream().map(DiseaseTerms::describe).toList());
      } else if (terms.size() == 1) {
        Term term = terms.get(0);
        boolean heading = rule.how == How.ID && term.id().equals(term.label());
        return Match.of(term.id(), term.label(), heading ? How.LABEL : rule.how);
      }
    }
    return Match.NONE;
  }

  synchronized List<String> suggest(String name) {
    if (isId(name)) {
      return List.of();
    }
    if (suggester == null) {
      suggester = new Suggester();
      for (int t = 0; t < ontology.size(); t++) {
        Term term = ontology.term(t);
        suggester.add(label(term), describe(term));
        for (String synonym : term.synonyms()) {
          suggester.add(synonym, describe(term));
        }
      }
    }
    return suggester.like(name);
  }

  private static String describe(Term term) {
    boolean bare = term.label().isEmpty() || term.label().equals(term.id());
    return bare ? term.id() : term.id() + " " + term.label();
  }
}
