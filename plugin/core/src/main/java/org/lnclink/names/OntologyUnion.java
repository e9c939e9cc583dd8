package org.lnclink.names;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.NameRules;
import org.lnclink.data.Ontology;
import org.lnclink.data.Ontology.Term;
import org.lnclink.data.TermIds;
import org.lnclink.elements.Names;
import org.lnclink.names.Match.How;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.Progress;

/**
 * Makes one ontology of two. Terms that are the same disease become one, under the first's id and
 * label, with the parents of both.
 */
public final class OntologyUnion {
  private final Ontology first;
  private final Ontology second;
  private final DiseaseTerms known;

  /** For each term of the second, its number in the union. */
  private final int[] numbers;

  private final BitSet taken = new BitSet();
  private final List<Set<Integer>> parents = new ArrayList<>();

  private OntologyUnion(Ontology first, Ontology second) {
    this.first = first;
    this.second = second;
    known = DiseaseTerms.of(first, NameRules.DEFAULT);
    numbers = new int[second.size()];
    Arrays.fill(numbers, Names.ABSENT);
  }

  public static Ontology of(Ontology first, Ontology second, Progress progress) {
    return new OntologyUnion(first, second).build(progress);
  }

  private Ontology build(Progress progress) {
    Predicate<Match> byLabel =
        match -> match.how() != How.SYNONYM && match.how() != How.SYNONYM_FORM;
    pair(term -> Stream.of(term.id()), byLabel, progress);
    pair(term -> Stream.of(DiseaseTerms.label(term)), byLabel, progress);
    pair(term -> term.crossReferences().stream(), match -> match.how() == How.ID, progress);
    pair(term -> Stream.of(DiseaseTerms.label(term)), match -> true, progress);
    List<Term> terms =
        new ArrayList<>(IntStream.range(0, first.size()).mapToObj(first::term).toList());
    for (int t = 0; t < numbers.length; t++) {
      progress.check();
      Term term = second.term(t);
      if (numbers[t] == Names.ABSENT) {
        numbers[t] = terms.size();
        terms.add(Term.of(term.id(), term.label()));
      }
      terms.set(numbers[t], withNamesOf(terms.get(numbers[t]), term));
    }
    terms.forEach(term -> parents.add(new LinkedHashSet<>()));
    connect(first, IntUnaryOperator.identity(), progress);
    connect(second, t -> numbers[t], progress);
    List<Term> all =
        IntStream.range(0, terms.size())
            .mapToObj(
                t -> {
                  Term term = terms.get(t);
                  return new Term(
                      term.id(),
                      term.label(),
                      term.formerIds(),
                      term.synonyms(),
                      term.crossReferences(),
                      parents.get(t).stream().mapToInt(p -> p).toArray(),
                      new int[0][],
                      term.related());
                })
            .toList();
    Provenance.Builder made = Provenance.of("Ontology Union").read(first).read(second);
    Stream.of(first, second)
        .flatMap(one -> one.provenance().last().sources().stream())
        .forEach(made::source);
    made.fact(
        Source.RELEASE,
        Stream.of(first, second)
            .map(one -> one.provenance().latest(Source.RELEASE).orElse("not stated"))
            .collect(Collectors.joining(", ")));
    return new Ontology(
        all, made.fact("terms", all.size()).fact("terms_in_both", taken.cardinality()).build());
  }

  /** One to one, so that two terms of one ontology stay two. */
  private void pair(
      Function<Term, Stream<String>> names, Predicate<Match> accepted, Progress progress) {
    for (int t = 0; t < numbers.length; t++) {
      progress.check();
      if (numbers[t] == Names.ABSENT) {
        numbers[t] =
            names
                .apply(second.term(t))
                .map(known::match)
                .filter(Match::found)
                .filter(accepted)
                .mapToInt(known::number)
                .filter(term -> !taken.get(term))
                .findFirst()
                .orElse(Names.ABSENT);
        if (numbers[t] != Names.ABSENT) {
          taken.set(numbers[t]);
        }
      }
    }
  }

  /** A name that the first ontology matches keeps that match. */
  private Term withNamesOf(Term term, Term other) {
    BiFunction<List<String>, Stream<String>, List<String>> join =
        (own, more) ->
            Stream.concat(
                    own.stream(),
                    more.filter(
                        name ->
                            !name.isEmpty()
                                && !name.equals(term.id())
                                && !name.equals(term.label())
                                && !known.match(name).found()))
                .distinct()
                .toList();
    return new Term(
        term.id(),
        term.label(),
        join.apply(
            term.formerIds(),
            Stream.concat(Stream.of(other.id()).filter(TermIds::isId), other.formerIds().stream())),
        join.apply(
            term.synonyms(), Stream.concat(Stream.of(other.label()), other.synonyms().stream())),
        join.apply(term.crossReferences(), other.crossReferences().stream()),
        term.parents(),
        term.lineage(),
        join.apply(term.related(), other.related().stream()));
  }

  /** Where the two disagree on which term is the broader, the earlier decides. */
  private void connect(Ontology ontology, IntUnaryOperator number, Progress progress) {
    for (int t = 0; t < ontology.size(); t++) {
      progress.check();
      for (int parent : ontology.term(t).parents()) {
        if (!reaches(number.applyAsInt(parent), number.applyAsInt(t), new HashSet<>())) {
          parents.get(number.applyAsInt(t)).add(number.applyAsInt(parent));
        }
      }
    }
  }

  private boolean reaches(int from, int to, Set<Integer> seen) {
    return from == to
        || (seen.add(from)
            && parents.get(from).stream().anyMatch(parent -> reaches(parent, to, seen)));
  }
}
