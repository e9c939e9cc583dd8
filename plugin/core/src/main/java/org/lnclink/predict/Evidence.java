package org.lnclink.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.names.NameIndex;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.Words;

/** The links of other networks, as pairs of the model's names, with their sources and papers. */
final class Evidence {
  private record Report(int lncrna, int disease, String source, List<Paper> papers) {}

  private record Reports(Set<String> sources, Set<String> pubmedIds) {}

  private final Cells cells;
  private final List<Reports> reports;

  Evidence(Query query, List<Network> networks, Provenance.Builder provenance) {
    Network own = query.network();
    List<Report> all = new ArrayList<>();
    List<String> names = networks.stream().map(Evidence::sourceName).toList();
    for (int n = 0; n < networks.size(); n++) {
      String name = names.get(n);
      if (name.isEmpty() || names.indexOf(name) != names.lastIndexOf(name)) {
        name = (name.isEmpty() ? "evidence" : name) + " " + (n + 1);
      }
      provenance.read(networks.get(n));
      all.addAll(join(query, networks.get(n), name, provenance));
    }
    Cells.Builder builder = Cells.builder(own.lncrnas().size(), own.diseases().size());
    all.forEach(report -> builder.add(report.lncrna(), report.disease()));
    cells = builder.build();
    reports =
        IntStream.range(0, cells.size())
            .mapToObj(cell -> new Reports(new LinkedHashSet<>(), new TreeSet<>(Paper.ID_ORDER)))
            .toList();
    for (Report report : all) {
      Reports ofPair = reports.get(cells.indexOf(report.lncrna(), report.disease()));
      ofPair.sources().add(report.source());
      report.papers().stream()
          .map(Paper::pubmedId)
          .filter(id -> !id.isEmpty())
          .forEach(ofPair.pubmedIds()::add);
    }
  }

  private static List<Report> join(
      Query query, Network other, String name, Provenance.Builder provenance) {
    int[] lncrnas =
        other.lncrnas().list().stream()
            .mapToInt(
                lncrna ->
                    Arrays.stream(query.names(Side.LNCRNA).find(lncrna))
                        .findFirst()
                        .orElse(Names.ABSENT))
            .toArray();
    int[][] diseases = new int[other.diseases().size()][];
    NameIndex theirs = NameIndex.of(query.resolver(), Side.DISEASE, other);
    Arrays.setAll(
        diseases,
        d -> query.names(Side.DISEASE).all(other.diseases().get(d), theirs.match(d).id()));
    List<Report> joined = new ArrayList<>();
    int matched = 0;
    for (int link = 0; link < other.cells().size(); link++) {
      int lncrna = lncrnas[other.cells().rowOf(link)];
      int[] same = diseases[other.cells().columnOf(link)];
      if (lncrna != Names.ABSENT && same.length > 0) {
        matched++;
        for (int disease : same) {
          joined.add(new Report(lncrna, disease, name, other.papers(link)));
        }
      }
    }
    provenance.fact(
        "evidence in " + name,
        Words.format(
            "%,d of %s have both names in the model (%,d of %s, %,d of %s)",
            matched,
            Words.count(other.cells().size(), "link"),
            Arrays.stream(lncrnas).filter(index -> index != Names.ABSENT).count(),
            Words.count(lncrnas.length, query.noun(Side.LNCRNA)),
            Arrays.stream(diseases).filter(same -> same.length > 0).count(),
            Words.count(diseases.length, "disease")));
    if (matched == 0) {
      provenance.warn(
          Severity.SERIOUS,
          Words.format(
              "No link of %s has both names in the model, so it has no effect. Match its names"
                  + " with the same ontology and aliases.",
              name));
    }
    return joined;
  }

  /** The files of the latest stage that read any. */
  private static String sourceName(Network network) {
    return network.provenance().steps().stream()
        .map(step -> step.sources().stream().map(Source::name).collect(Collectors.joining(" + ")))
        .filter(name -> !name.isEmpty())
        .reduce("", (earlier, later) -> later);
  }

  Cells cells() {
    return cells;
  }

  /** The sources that hold this pair; empty text where none does. */
  String sources(int lncrna, int disease) {
    int cell = cells.indexOf(lncrna, disease);
    return cell < 0 ? "" : String.join("; ", reports.get(cell).sources());
  }

  String pubmedIds(int lncrna, int disease) {
    int cell = cells.indexOf(lncrna, disease);
    return cell < 0 ? "" : String.join("; ", reports.get(cell).pubmedIds());
  }
}
