package org.lnclink.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.names.NameIndex;
import org.lnclink.names.Subtypes;

/**
 * The links that make a pair no new finding: its own, and those under another spelling of the gene,
 * under another name of the disease, or under a subtype. Names that are only probably one count
 * too.
 */
public final class KnownLinks {
  public static final List<Table.Column> COLUMNS =
      Stream.of("disease", "lncrna", "pubmed_ids", "known_as").map(Table.Column::text).toList();

  private static final int SHOWN = 3;

  /** The model's network, with the names and links of the others after its own. */
  private final Network network;

  private final NameIndex diseases;

  /** For each lncRNA, itself and its twins. */
  private final int[][] spellings;

  private final List<BitSet> subtypes;

  /** For each disease, itself, its twins and its subtypes. */
  private final List<BitSet> forms;

  /**
   * @param others networks whose links count as the model's own do
   */
  KnownLinks(Query query, List<Network> others) {
    network = others.isEmpty() ? query.network() : union(query.network(), others);
    Function<Side, NameIndex> index =
        side ->
            others.isEmpty() ? query.names(side) : NameIndex.of(query.resolver(), side, network);
    diseases = index.apply(Side.DISEASE);
    spellings = index.apply(Side.LNCRNA).twinGroups();
    int[][] twins = diseases.twinGroups();
    subtypes = Subtypes.of(query.resolver(), diseases, diseases.twins());
    forms =
        IntStream.range(0, twins.length)
            .mapToObj(
                disease -> {
                  BitSet all = (BitSet) subtypes.get(disease).clone();
                  Arrays.stream(twins[disease]).forEach(all::set);
                  return all;
                })
            .toList();
  }

  /** The pairs of these owners that are no link, and are known in another form. */
  public static Table inOtherForms(Network network, Side per, Collection<String> owners) {
    KnownLinks known =
        new KnownLinks(Query.of(DegreeProduct.of(network), null, List.of(), List.of()), List.of());
    Table.Builder table = Table.builder(COLUMNS);
    for (int owner :
        owners.stream()
            .mapToInt(network.names(per)::indexOf)
            .filter(node -> node != Names.ABSENT)
            .toArray()) {
      for (int other : known.of(per, owner).stream().toArray()) {
        int lncrna = per == Side.DISEASE ? other : owner;
        int disease = per == Side.DISEASE ? owner : other;
        if (!network.cells().contains(lncrna, disease)) {
          table.row(
              network.diseases().get(disease),
              network.lncrnas().get(lncrna),
              known.pubmedIds(lncrna, disease),
              known.describe(lncrna, disease));
        }
      }
    }
    return table.build();
  }

  private static Network union(Network own, List<Network> others) {
    List<Network> all = Stream.concat(Stream.of(own), others.stream()).toList();
    Names lncrnas =
        Names.of(all.stream().flatMap(one -> one.lncrnas().list().stream()).distinct().toList());
    Map<String, String> ids = new LinkedHashMap<>();
    all.forEach(
        one ->
            IntStream.range(0, one.diseases().size())
                .forEach(d -> ids.putIfAbsent(one.diseases().get(d), one.termIds().get(d))));
    Names diseases = Names.of(ids.keySet());
    Cells.Builder builder = Cells.builder(lncrnas.size(), diseases.size());
    Map<List<Integer>, List<Paper>> papers = new HashMap<>();
    for (Network one : all) {
      for (int link = 0; link < one.cells().size(); link++) {
        int row = lncrnas.indexOf(one.lncrnas().get(one.cells().rowOf(link)));
        int column = diseases.indexOf(one.diseases().get(one.cells().columnOf(link)));
        builder.add(row, column);
        papers
            .computeIfAbsent(List.of(row, column), pair -> new ArrayList<>())
            .addAll(one.papers(link));
      }
    }
    Cells cells = builder.build();
    return new Network(
        new Links(lncrnas, diseases, cells),
        List.copyOf(ids.values()),
        IntStream.range(0, cells.size())
            .mapToObj(
                k -> papers.getOrDefault(List.of(cells.rowOf(k), cells.columnOf(k)), List.of()))
            .toList(),
        own.reserved(),
        own.provenance());
  }

  /** The nodes of the other side that are known with this one. */
  BitSet of(Side side, int node) {
    BitSet known = new BitSet();
    if (side == Side.DISEASE) {
      forms.get(node).stream()
          .flatMap(form -> Arrays.stream(network.cells().inColumn(form)))
          .flatMap(lncrna -> Arrays.stream(spellings[lncrna]))
          .forEach(known::set);
    } else {
      BitSet linked = new BitSet();
      Arrays.stream(spellings[node])
          .flatMap(lncrna -> Arrays.stream(network.cells().inRow(lncrna)))
          .forEach(linked::set);
      IntStream.range(0, forms.size())
          .filter(disease -> forms.get(disease).intersects(linked))
          .forEach(known::set);
    }
    return known;
  }

  /** The numbers of the links between any spelling of the lncRNA and these diseases. */
  private List<Integer> links(int lncrna, BitSet among) {
    List<Integer> links = new ArrayList<>(0);
    for (int spelling : spellings[lncrna]) {
      for (int disease : network.cells().inRow(spelling)) {
        if (among.get(disease)) {
          links.add(network.cells().indexOf(spelling, disease));
        }
      }
    }
    return links;
  }

  /** The subtypes of the disease that the lncRNA has a link to. */
  String subtypes(int lncrna, int disease) {
    List<Integer> links = links(lncrna, subtypes.get(disease));
    return links.isEmpty()
        ? ""
        : links.stream()
            .map(link -> diseases.readable(network.cells().columnOf(link)))
            .distinct()
            .sorted()
            .collect(Collectors.joining("; "));
  }

  /** The best-published links that make the pair known, or empty text. */
  String describe(int lncrna, int disease) {
    List<Integer> links = links(lncrna, forms.get(disease));
    return links.isEmpty()
        ? ""
        : links.stream()
            .sorted(Comparator.comparingInt(link -> -network.papers(link).size()))
            .limit(SHOWN)
            .map(
                link ->
                    network.lncrnas().get(network.cells().rowOf(link))
                        + " in "
                        + diseases.readable(network.cells().columnOf(link)))
            .collect(
                Collectors.joining(
                    "; ", "", links.size() > SHOWN ? "; " + (links.size() - SHOWN) + " more" : ""));
  }

  String pubmedIds(int lncrna, int disease) {
    return links(lncrna, forms.get(disease)).stream()
        .flatMap(link -> network.papers(link).stream())
        .map(Paper::pubmedId)
        .filter(id -> !id.isEmpty())
        .distinct()
        .sorted(Paper.ID_ORDER)
        .collect(Collectors.joining("; "));
  }
}
