package org.lnclink.nodes.stage;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.lnclink.association.Association;
import org.lnclink.association.Associations;
import org.lnclink.association.Layout;
import org.lnclink.association.NetworkSettings;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.elements.Names;
import org.lnclink.nodes.port.Preview;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Pick;

/** The surveys that several nodes share. */
public final class Surveys {
  private Surveys() {}

  /** The columns, species, RNA types and diseases of tables of associations. */
  public static void associations(Survey survey) {
    Layout layout = survey.settings(NetworkSettings.class).layout();
    List<Associations> tables =
        survey.tables().stream()
            .map(table -> Associations.read(table, layout, Progress.NONE))
            .toList();
    if (tables.size() == 1 && !tables.get(0).columns().isEmpty()) {
      survey.recognise(tables.get(0).columns());
    }
    List<Association> rows = tables.stream().flatMap(table -> table.rows().stream()).toList();
    survey.offer(Pick.SPECIES, rows.stream().map(Association::species), "");
    survey.offer(Pick.RNA_TYPES, rows.stream().map(Association::rnaType), "");
    survey.offer(Pick.DISEASES, rows.stream().map(Association::disease), "");
  }

  /** The names of the network that a value rests on, and then the ontology's other terms. */
  public static void names(Survey survey, Preview preview) {
    Network network = preview.network();
    if (network == null) {
      return;
    }
    survey.offer(Pick.DISEASES, network.diseases().list().stream(), "");
    survey.offer(Pick.LNCRNAS, network.lncrnas().list().stream(), "");
    Ontology ontology = preview.ontology();
    if (ontology != null) {
      Set<String> linked = Set.copyOf(network.termIds());
      survey.offer(
          Pick.DISEASES,
          IntStream.range(0, ontology.size())
              .mapToObj(ontology::term)
              .filter(
                  term ->
                      !linked.contains(term.id())
                          && network.diseases().indexOf(term.label()) == Names.ABSENT)
              .map(Ontology.Term::label),
          " (ontology)");
    }
  }
}
