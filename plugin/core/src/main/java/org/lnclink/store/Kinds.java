package org.lnclink.store;

import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.Vocabulary;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.data.biology.GeneDiseases;
import org.lnclink.data.biology.Partners;
import org.lnclink.data.biology.Profiles;
import org.lnclink.elements.Fields;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.InputException;

/** Every kind of value that can be stored. */
final class Kinds {
  private static final List<Kind> ALL =
      Stream.concat(
              Stream.of(
                  new Kind("network", Network.class, Network::from),
                  new Kind("ontology", Ontology.class, Ontology::from),
                  new Kind("vocabulary", Vocabulary.class, Vocabulary::from),
                  new Kind("history", History.class, History::from),
                  new Kind("similarity", Similarity.class, Similarity::from),
                  new Kind("biology", Biology.class, Biology::from),
                  new Kind("embedding", Embedding.class, Embedding::from),
                  new Kind("genes", GeneCatalogue.class, GeneCatalogue::from),
                  new Kind("profiles", Profiles.class, Profiles::from),
                  new Kind("partners", Partners.class, Partners::from),
                  new Kind("gene-diseases", GeneDiseases.class, GeneDiseases::from)),
              ServiceLoader.load(Kind.Provider.class, Kinds.class.getClassLoader()).stream()
                  .flatMap(provider -> provider.get().kinds().stream()))
          .toList();

  private Kinds() {}

  static String tag(Value value) {
    return ALL.stream()
        .filter(kind -> kind.type().isInstance(value))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("No stored form for " + value.getClass()))
        .tag();
  }

  static Value read(String tag, Fields fields) {
    return ALL.stream()
        .filter(kind -> kind.tag().equals(tag))
        .findFirst()
        .orElseThrow(
            () ->
                InputException.of(
                    "The stored value is a \"%s\", from a newer LncLink. Update LncLink to open it.",
                    tag))
        .reader()
        .apply(fields);
  }
}
