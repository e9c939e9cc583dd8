package org.lnclink.names;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Ontology;
import org.lnclink.data.TermIds;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;

/**
 * Which diseases of a network are surely or probably forms of which others: by the ontology, by
 * their words, or through a chain of both. Twins have the same subtypes.
 */
public final class Subtypes {
  private Subtypes() {}

  /**
   * For each disease, those below it.
   *
   * @param twins as {@link NameIndex#twins} gives them
   */
  public static List<BitSet> of(Resolver resolver, NameIndex diseases, int[] twins) {
    int count = twins.length;
    List<Place> places =
        IntStream.range(0, count).mapToObj(d -> place(resolver, diseases, d)).toList();
    List<BitSet> below = Stream.generate(BitSet::new).limit(count).toList();
    // Only a disease that shares a term or a word with what another implies can be above it.
    Map<Object, BitSet> byKey = new HashMap<>();
    List<BitSet> members = Stream.generate(BitSet::new).limit(count).toList();
    for (int d = 0; d < count; d++) {
      members.get(twins[d]).set(d);
      for (Object key : places.get(d).keys()) {
        byKey.computeIfAbsent(key, absent -> new BitSet()).set(d);
      }
    }
    for (int d = 0; d < count; d++) {
      Place place = places.get(d);
      int group = twins[d];
      BitSet possible = new BitSet();
      place.impliedKeys().map(byKey::get).filter(Objects::nonNull).forEach(possible::or);
      possible.stream()
          .filter(broad -> twins[broad] != group && place.isUnder(places.get(broad)))
          .forEach(broad -> below.get(twins[broad]).set(group));
    }
    // Warshall's closure, over the first name of each group of twins.
    List<BitSet> broader = below.stream().filter(groups -> !groups.isEmpty()).toList();
    for (int middle = 0; middle < count; middle++) {
      for (BitSet groups : below.get(middle).isEmpty() ? List.<BitSet>of() : broader) {
        if (groups.get(middle)) {
          groups.or(below.get(middle));
        }
      }
    }
    return Arrays.stream(twins)
        .mapToObj(
            group -> {
              BitSet found = new BitSet();
              below.get(group).stream()
                  .filter(other -> other != group)
                  .mapToObj(members::get)
                  .forEach(found::or);
              return found;
            })
        .toList();
  }

  /**
   * @param terms those that it surely or probably is
   * @param above those that it is or falls under
   * @param names its own name and its term's label
   * @param namesAbove the labels of the terms above
   */
  private record Place(
      BitSet terms, BitSet above, List<DiseaseName> names, List<DiseaseName> namesAbove) {
    List<Object> keys() {
      return Stream.<Object>concat(terms.stream().boxed(), names.stream().map(DiseaseName::keyWord))
          .toList();
    }

    Stream<Object> impliedKeys() {
      return Stream.concat(
          above.stream().boxed(),
          Stream.concat(names.stream(), namesAbove.stream())
              .flatMap(name -> name.implied().stream()));
    }

    boolean isUnder(Place other) {
      // The ontology cannot say what lies under a name that it lacks, but its labels can.
      return above.intersects(other.terms)
          || isUnder(names, other)
          || (other.terms.isEmpty() && isUnder(namesAbove, other));
    }

    private static boolean isUnder(List<DiseaseName> names, Place other) {
      for (DiseaseName name : names) {
        for (DiseaseName broad : other.names) {
          if (name.isUnder(broad)) {
            return true;
          }
        }
      }
      return false;
    }
  }

  private static Place place(Resolver resolver, NameIndex diseases, int disease) {
    String name = diseases.names().get(disease);
    Match match = diseases.match(disease);
    Ontology ontology = resolver.ontology();
    BitSet terms = new BitSet();
    BitSet above = new BitSet();
    List<DiseaseName> namesAbove = List.of();
    if (ontology != null) {
      int term = resolver.term(match.id());
      (term != Names.ABSENT ? List.of(term) : resolver.probableTerms(name)).forEach(terms::set);
      (term != Names.ABSENT ? List.of(term) : resolver.parentNumbers(name))
          .forEach(start -> ontology.ancestry(start).keySet().forEach(above::set));
      namesAbove =
          above.stream()
              .mapToObj(t -> resolver.parse(DiseaseTerms.label(ontology.term(t))))
              .toList();
    }
    List<DiseaseName> names =
        Stream.of(name, match.label())
            .filter(
                one ->
                    !one.isEmpty()
                        && !TermIds.isId(one)
                        && !resolver.keepsApart(Side.DISEASE, name))
            .distinct()
            .map(resolver::parse)
            .toList();
    return new Place(terms, above, names, namesAbove);
  }
}
