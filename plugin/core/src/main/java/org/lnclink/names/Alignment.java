package org.lnclink.names;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.lnclink.association.Associations.Identity;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;

/** Finds, among the names of one input, those that stand for the same thing as another's name. */
final class Alignment {
  private final Names names;
  private final boolean byWordForm;
  private final IntFunction<String> idOf;
  private final Index<Integer> byIdentity = new Index<>(Names::key);
  private final Index<Integer> byWords = new Index<>(WordForms::key);

  /**
   * @param idOf what each of the names was matched to, or empty text
   */
  Alignment(Side side, Names names, IntFunction<String> idOf, boolean wordForms) {
    this.names = names;
    this.idOf = idOf;
    byWordForm = wordForms && side == Side.DISEASE;
    for (int i = 0; i < names.size(); i++) {
      String id = idOf.apply(i);
      byIdentity.add(id.isEmpty() ? names.get(i) : id, i);
      if (byWordForm) {
        byWords.add(names.get(i), i);
      }
    }
  }

  /** The positions, its own spelling first. Only a matrix, whose synonyms stay apart, has two. */
  List<Integer> all(String name, Identity identity) {
    Set<Integer> found = new LinkedHashSet<>();
    if (names.indexOf(name) != Names.ABSENT) {
      found.add(names.indexOf(name));
    }
    if (!identity.id().isEmpty() || found.isEmpty()) {
      found.addAll(byIdentity.get(identity.id().isEmpty() ? name : identity.id()));
    }
    for (String synonym : identity.synonyms()) {
      int position = names.indexOf(synonym);
      if (position != Names.ABSENT && idOf.apply(position).isEmpty()) {
        found.add(position);
      }
    }
    List<Integer> alike = found.isEmpty() && byWordForm ? byWords.get(name) : List.of();
    if (alike.size() == 1 && (identity.id().isEmpty() || idOf.apply(alike.get(0)).isEmpty())) {
      return alike;
    }
    return List.copyOf(found);
  }
}
