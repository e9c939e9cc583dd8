package org.lnclink.model.ranker;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Network;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.ranker.source.diseases.Diseases;
import org.lnclink.names.NameIndex;

/** What a trained model has been given since: names to score, and fold changes. */
record Additions(List<String> lncrnas, List<String> diseases, List<OwnChanges> changes) {
  static final Additions NONE = new Additions(List.of(), List.of(), List.of());

  Additions and(List<String> moreLncrnas, List<String> moreDiseases, List<OwnChanges> more) {
    return new Additions(
        concat(lncrnas, moreLncrnas), concat(diseases, moreDiseases), concat(changes, more));
  }

  /** The network with the names as empty rows and columns. */
  Network widen(Network trained, Diseases known) {
    if (lncrnas.isEmpty() && diseases.isEmpty()) {
      return trained;
    }
    Names rows = Names.of(concat(trained.lncrnas().list(), lncrnas));
    Names columns = Names.of(concat(trained.diseases().list(), diseases));
    return new Network(
            new Links(rows, columns, trained.links().on(rows, columns)),
            concat(trained.termIds(), diseases.stream().map(known::termId).toList()),
            IntStream.range(0, trained.cells().size()).mapToObj(trained::papers).toList(),
            trained.reserved(),
            trained.provenance())
        .withVocabulary(trained.vocabulary());
  }

  /** For each disease with fold changes, what they add to each lncRNA's score. */
  Map<Integer, float[]> shifts(Network network) {
    Map<Integer, float[]> shifts = new HashMap<>();
    if (!changes.isEmpty()) {
      NameIndex rows = NameIndex.of(network, Side.LNCRNA);
      NameIndex columns = NameIndex.of(network, Side.DISEASE);
      for (OwnChanges own : changes) {
        for (int disease : columns.find(own.disease())) {
          own.addTo(
              shifts.computeIfAbsent(disease, j -> new float[network.lncrnas().size()]), rows);
        }
      }
    }
    return shifts;
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  Fields addTo(Fields fields) {
    return fields
        .putTexts("addedLncrnas", lncrnas)
        .putTexts("addedDiseases", diseases)
        .putParts("changes", changes.stream().map(OwnChanges::fields).toList());
  }

  static Additions from(Fields fields) {
    return new Additions(
        fields.texts("addedLncrnas"),
        fields.texts("addedDiseases"),
        fields.has("changes")
            ? fields.parts("changes").stream().map(OwnChanges::from).toList()
            : List.of());
  }
}
