package org.lnclink.nodes.port;

import java.lang.ref.WeakReference;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;

/**
 * What dialogs and checks may know of a value, often before it is computed. It is not stored: KNIME
 * asks a loaded value for its spec, and configures the nodes after it. KNIME keeps specs past a
 * reset, so large values are held weakly.
 *
 * @param made a similarity's view or an embedding's kind; empty text where it is not known
 * @param widths of an embedding's vectors on each of its sides; empty where they are not known
 * @param names those of a computed similarity
 * @param heldNetwork the nearest computed network that it rests on
 * @param heldOntology a computed ontology that it rests on
 */
public record Preview(
    String made,
    Map<Side, Integer> widths,
    @Nullable Names names,
    Scope scope,
    WeakReference<@Nullable Network> heldNetwork,
    WeakReference<@Nullable Ontology> heldOntology) {
  public static final Preview NOTHING = of("", Map.of(), null, Scope.UNKNOWN, null, null);

  /** Which links a value has seen, from the fewest up. */
  public enum Scope {
    UNKNOWN,
    /** A fold's training links. */
    FOLD,
    /** Those of a network from which nothing was held out. */
    ALL
  }

  private static Preview of(
      String made,
      Map<Side, Integer> widths,
      @Nullable Names names,
      Scope scope,
      @Nullable Network network,
      @Nullable Ontology ontology) {
    return new Preview(
        made, widths, names, scope, new WeakReference<>(network), new WeakReference<>(ontology));
  }

  public @Nullable Network network() {
    return heldNetwork.get();
  }

  public @Nullable Ontology ontology() {
    return heldOntology.get();
  }

  static Preview of(Value value) {
    Provenance provenance = value.provenance();
    Scope scope =
        provenance.seen().isEmpty()
            ? Scope.UNKNOWN
            : provenance.latest(Network.IN_FOLD).isPresent() ? Scope.FOLD : Scope.ALL;
    Network network =
        value instanceof Model model ? model.network() : value instanceof Network own ? own : null;
    Ontology ontology =
        value instanceof Ontology own
            ? own
            : network == null ? null : network.vocabulary().ontology();
    if (value instanceof Similarity similarity) {
      return of(similarity.view(), Map.of(), similarity.names(), scope, null, null);
    } else if (value instanceof Embedding embedding) {
      Map<Side, Integer> widths = new EnumMap<>(Side.class);
      embedding.sides().forEach((side, vectors) -> widths.put(side, vectors.width()));
      return of(embedding.kind(), widths, null, scope, null, null);
    }
    return of("", Map.of(), null, scope, network, ontology);
  }

  /** What a value takes over from the inputs that it is made of. */
  public static Preview behind(List<ValueSpec> inputs) {
    List<Preview> all = inputs.stream().map(ValueSpec::preview).toList();
    return of(
        "",
        Map.of(),
        null,
        all.stream().map(Preview::scope).max(Comparator.naturalOrder()).orElse(Scope.UNKNOWN),
        all.stream().map(Preview::network).filter(Objects::nonNull).findFirst().orElse(null),
        all.stream().map(Preview::ontology).filter(Objects::nonNull).findFirst().orElse(null));
  }

  public Preview madeAs(String kind, Map<Side, Integer> newWidths) {
    return new Preview(kind, newWidths, names, scope, heldNetwork, heldOntology);
  }

  public Preview seeing(Scope links) {
    return new Preview(made, widths, names, links, heldNetwork, heldOntology);
  }
}
