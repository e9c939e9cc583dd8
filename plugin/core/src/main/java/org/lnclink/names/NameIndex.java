package org.lnclink.names;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Network;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.runtime.Words;

/** Finds, among the names of one side of a value, those that any other name stands for. */
public final class NameIndex {
  private final Resolver resolver;
  private final Side side;
  private final Names names;
  private final List<Match> matches;
  private final Index<Integer> byIdentity = new Index<>(DiseaseTerms::idKey);
  private final Index<Integer> byWords = new Index<>(WordForms::key);

  private NameIndex(Resolver resolver, Side side, Names names, IntFunction<Match> match) {
    this.resolver = resolver;
    this.side = side;
    this.names = names;
    matches = IntStream.range(0, names.size()).mapToObj(match).toList();
    for (int i = 0; i < names.size(); i++) {
      byIdentity.add(matches.get(i).found() ? matches.get(i).id() : names.get(i), i);
      if (side == Side.DISEASE && resolver.vocabulary().rules().wordForms()) {
        byWords.add(names.get(i), i);
      }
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
    if (!id.isEmpty() || found.isEmpty()) {
      found.addAll(byIdentity.get(id.isEmpty() ? name : id));
    }
    List<Integer> alike = found.isEmpty() ? byWords.get(name) : List.of();
    if (alike.size() == 1 && (id.isEmpty() || !match(alike.get(0)).found())) {
      found.addAll(alike);
    }
    return found.stream().mapToInt(position -> position).toArray();
  }

  /**
   * For each position, the lowest one whose name is surely or probably the same disease or gene.
   */
  public int[] twins() {
    int[] first = IntStream.range(0, names.size()).toArray();
    Map<String, Integer> holders = new HashMap<>();
    for (int i = 0; i < first.length; i++) {
      Set<String> keys = new HashSet<>(resolver.likenesses(side, names.get(i)));
      if (match(i).found()) {
        keys.add("=" + DiseaseTerms.idKey(match(i).id()));
      }
      keys.remove("");
      for (String key : keys) {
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

  /** The names that are spelled most like this one: its own, and then the vocabulary's. */
  public List<String> suggest(String name) {
    Suggester own = new Suggester();
    IntStream.range(0, names.size()).mapToObj(this::readable).forEach(one -> own.add(one, one));
    Set<String> seen = new HashSet<>(Set.of(Names.key(name)));
    return Stream.concat(
            own.like(name).stream(), resolver.suggest(side, name).stream().map(this::label))
        .filter(one -> seen.add(Names.key(one)))
        .limit(Suggester.MOST + 1)
        .toList();
  }

  private String label(String suggestion) {
    String label = resolver.match(side, StringUtils.substringBefore(suggestion, " ")).label();
    return suggestion.endsWith(" " + label) ? label : suggestion;
  }
}
