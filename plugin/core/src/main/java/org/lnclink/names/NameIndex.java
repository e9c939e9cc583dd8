package org.lnclink.names;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.runtime.Words;

/** Finds, among the names of one side of a value, those that any other name stands for. */
public final class NameIndex {
  private final Resolver resolver;
  private final Side side;
  private final Names names;
  private final List<Match> matches;
  private int @Nullable [] twins;
  private final Index<Integer> byKey = new Index<>(UnaryOperator.identity());

  private NameIndex(Resolver resolver, Side side, Names names, IntFunction<Match> match) {
    this.resolver = resolver;
    this.side = side;
    this.names = names;
    matches = IntStream.range(0, names.size()).mapToObj(match).toList();
    for (int i = 0; i < names.size(); i++) {
      byKey.add(resolver.key(side, names.get(i), matches.get(i).id()), i);
    }
  }

  public static NameIndex of(Resolver resolver, Side side, Names names) {
    return new NameIndex(resolver, side, names, i -> resolver.match(side, names.get(i)));
  }

  public static NameIndex of(Network network, Side side) {
    return of(Resolver.of(network), side, network);
  }

  /** A network's diseases stand for the ids that it records, and only otherwise for their names. */
  public static NameIndex of(Resolver resolver, Side side, Network network) {
    Names names = network.names(side);
    return new NameIndex(
        resolver,
        side,
        names,
        i -> {
          String id = side == Side.DISEASE ? network.termIds().get(i) : "";
          Match match = id.isEmpty() ? Match.NONE : resolver.match(side, id);
          match = match.found() ? match : resolver.match(side, names.get(i));
          return match.found() || id.isEmpty() ? match : Match.of(id, "", Match.How.ID_IN_TABLE);
        });
  }

  public Names names() {
    return names;
  }

  /** What the name at this position stands for. */
  public Match match(int position) {
    return matches.get(position);
  }

  /** The name, or its label where the name is only an id. */
  public String readable(int position) {
    String label = match(position).label();
    return side == Side.DISEASE && !label.isEmpty() && Words.isId(names.get(position))
        ? label
        : names.get(position);
  }

  /** The position of this spelling, or else every position that stands for the same thing. */
  public int[] find(String name) {
    int own = names.indexOf(name);
    return own != Names.ABSENT ? new int[] {own} : all(name, resolver.match(side, name).id());
  }

  /**
   * Every position that stands for the same thing, its own spelling first. Only a matrix, whose
   * synonyms stay apart, has two.
   *
   * @param id what the name was matched to, or empty text
   */
  public int[] all(String name, String id) {
    Set<Integer> found = new LinkedHashSet<>();
    if (names.indexOf(name) != Names.ABSENT) {
      found.add(names.indexOf(name));
    }
    found.addAll(byKey.get(resolver.key(side, name, id)));
    if (found.isEmpty() && !id.isEmpty()) {
      // A table may give an id beside a name that stands here without one.
      byKey.get(resolver.key(side, name, "")).stream()
          .filter(other -> !match(other).found())
          .forEach(found::add);
    }
    return found.stream().mapToInt(position -> position).toArray();
  }

  /** The positions that are probably the same as a name that none surely is. */
  public int[] findProbable(String name) {
    Set<String> keys = resolver.likenesses(side, name, resolver.match(side, name));
    return IntStream.range(0, names.size())
        .filter(i -> !Collections.disjoint(keys, resolver.likenesses(side, names.get(i), match(i))))
        .toArray();
  }

  /**
   * For each position, the lowest one whose name is surely or probably the same disease or gene.
   */
  public synchronized int[] twins() {
    if (twins == null) {
      twins = findTwins();
    }
    return twins.clone();
  }

  /** For each position, itself and its twins, ascending. */
  public int[][] twinGroups() {
    int[] first = twins();
    Cells.Builder members = Cells.builder(first.length, first.length);
    IntStream.range(0, first.length).forEach(name -> members.add(first[name], name));
    return Arrays.stream(first).mapToObj(members.build()::inRow).toArray(int[][]::new);
  }

  private int[] findTwins() {
    int[] first = IntStream.range(0, names.size()).toArray();
    Map<String, Integer> holders = new HashMap<>();
    for (int i = 0; i < first.length; i++) {
      for (String key : resolver.likenesses(side, names.get(i), match(i))) {
        int other = root(first, Objects.requireNonNullElse(holders.putIfAbsent(key, i), i));
        int own = root(first, i);
        first[Math.max(own, other)] = Math.min(own, other);
      }
    }
    return IntStream.range(0, first.length).map(i -> root(first, i)).toArray();
  }

  private static int root(int[] first, int position) {
    return first[position] == position ? position : root(first, first[position]);
  }

  /** The names that are most like this one: its own, and then the ontology's. */
  public List<String> suggest(String name) {
    Suggester own = new Suggester();
    IntStream.range(0, names.size()).mapToObj(this::readable).forEach(one -> own.add(one, one));
    Set<String> seen = new HashSet<>(Set.of(Names.key(name)));
    return Stream.of(
            Arrays.stream(findProbable(name)).mapToObj(this::readable),
            own.like(name).stream(),
            side == Side.LNCRNA
                ? Stream.<String>empty()
                : Stream.concat(
                    resolver.suggest(side, name, DiseaseTerms::label).stream(),
                    resolver.parents(name).stream().map(DiseaseTerms::label)))
        .flatMap(found -> found)
        .filter(one -> seen.add(Names.key(one)))
        .limit(Suggester.MOST + 1)
        .toList();
  }
}
