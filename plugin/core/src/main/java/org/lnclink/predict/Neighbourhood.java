package org.lnclink.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Paper;
import org.lnclink.data.RnaType;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.graph.GraphTables;
import org.lnclink.model.Model;
import org.lnclink.model.biology.BiologyIndex;
import org.lnclink.model.biology.GenePartners;
import org.lnclink.names.DiseaseTree;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;

/** Candidate pairs with the known links that support them, as a graph. */
public final class Neighbourhood {
  public static final List<Column> NODE_COLUMNS =
      List.of(
          Column.text("id"),
          Column.text("name"),
          Column.text("type"),
          Column.text("role"),
          Column.text("identifier"),
          Column.integer("known_links"));
  public static final List<Column> EDGE_COLUMNS =
      List.of(
          Column.text("source"),
          Column.text("target"),
          Column.text("interaction"),
          Column.number("score"),
          Column.integer("papers"),
          Column.integer("first_year"),
          Column.text("pubmed_ids"));

  /**
   * Added to the number of genes that have a partner, so that one shared gene is not a large share.
   */
  private static final double SHRINKAGE = 10;

  public record Result(GraphTables graph, Provenance provenance) {}

  private record Pair(int lncrna, int disease, float score) {}

  private final Query query;
  private final Network network;
  private final Table.Builder nodes = Table.builder(NODE_COLUMNS);
  private final Table.Builder edges = Table.builder(EDGE_COLUMNS);
  private final Map<Side, BitSet> drawn = new EnumMap<>(Side.class);

  private final BitSet genes = new BitSet();
  private final Set<List<String>> connected = new HashSet<>();

  private Neighbourhood(Query query) {
    this.query = query;
    network = query.network();
  }

  /**
   * @param pairs has the columns lncrna and disease, as the table of candidates does
   * @param ontology takes the place of the model's own
   */
  public static Result of(
      Model model,
      @Nullable Ontology ontology,
      Table pairs,
      NeighbourhoodSettings settings,
      Progress progress) {
    if (pairs.size() == 0) {
      throw InputException.of("%s: there is no pair to draw.", pairs.name());
    }
    List<String> lncrnas = names(pairs, Side.LNCRNA);
    List<String> diseases = names(pairs, Side.DISEASE);
    Query query = Query.of(model, ontology, lncrnas, diseases);
    int[] rows = lncrnas.stream().mapToInt(name -> query.require(Side.LNCRNA, name)[0]).toArray();
    int[] columns =
        diseases.stream().mapToInt(name -> query.require(Side.DISEASE, name)[0]).toArray();
    float[] scores = query.model().score(rows, columns, progress.part(0, 0.8));
    List<Pair> all =
        IntStream.range(0, scores.length)
            .mapToObj(k -> new Pair(rows[k], columns[k], scores[k]))
            .distinct()
            .toList();
    List<Pair> best =
        all.stream()
            .sorted(Comparator.comparingDouble(pair -> -pair.score()))
            .limit(settings.candidates())
            .toList();
    GraphTables graph =
        new Neighbourhood(query).draw(best, settings.neighbours(), progress.part(0.8, 1));
    Provenance.Builder made =
        Provenance.of(settings)
            .read(model)
            .source(pairs.source())
            .fact("nodes", graph.nodes().size())
            .fact("edges", graph.edges().size());
    if (best.size() < all.size()) {
      made.warn(
          Words.format(
              "Only the %d best of %d pairs are drawn (neighbourhood.candidates).",
              best.size(), all.size()));
    }
    return new Result(graph, made.build());
  }

  private static List<String> names(Table pairs, Side side) {
    int column = pairs.require(side.column());
    return IntStream.range(0, pairs.size()).mapToObj(row -> pairs.text(row, column)).toList();
  }

  private GraphTables draw(List<Pair> pairs, int neighbours, Progress progress) {
    for (Pair pair : pairs) {
      add(Side.LNCRNA, pair.lncrna(), "candidate");
      add(Side.DISEASE, pair.disease(), "candidate");
      if (!network.cells().contains(pair.lncrna(), pair.disease())) {
        edges.row(
            id(Side.LNCRNA, pair.lncrna()),
            id(Side.DISEASE, pair.disease()),
            "candidate",
            pair.score(),
            null,
            null,
            null);
      }
    }
    DiseaseRelations relations =
        new DiseaseRelations(query, drawn(Side.DISEASE).stream().toArray(), progress.quiet());
    for (Pair pair : pairs) {
      progress.report(pairs.indexOf(pair) / (double) pairs.size(), "Finding neighbours");
      Support support = new Support(network.cells(), Side.DISEASE, pair.disease(), relations);
      for (Side side : Side.values()) {
        support
            .nearest(side, pair.lncrna(), neighbours)
            .forEach(near -> add(side, near.node(), "support"));
      }
    }
    query
        .model()
        .biology()
        .ifPresent(biology -> pairs.forEach(pair -> drawBiology(biology, pair, neighbours)));
    drawKnownLinks();
    drawSubtypes();
    return new GraphTables(nodes.build(), edges.build());
  }

  private BitSet drawn(Side side) {
    return drawn.computeIfAbsent(side, key -> new BitSet());
  }

  private static String id(Side side, int node) {
    return side.column() + "-" + node;
  }

  private void add(Side side, int node, String role) {
    if (!drawn(side).get(node)) {
      drawn(side).set(node);
      boolean disease = side == Side.DISEASE;
      String name = network.names(side).get(node);
      nodes.row(
          id(side, node),
          disease ? query.names(side).readable(node) : name,
          disease ? side.noun() : RnaType.of(network).noun(),
          role,
          disease ? network.termIds().get(node) : query.resolver().geneId(name),
          network.cells().neighbours(side)[node].length);
    }
  }

  /** A partner of the lncRNA, and the disease's known lncRNAs that have it too. */
  private record Shared(int gene, String name, boolean ofDisease, int[] lncrnas, int holders) {}

  /**
   * The lncRNA's partners that are genes of the disease, and then those that its known lncRNAs have
   * the largest share of. The nearest coding gene is drawn whatever it is known for.
   */
  private void drawBiology(BiologyIndex biology, Pair pair, int most) {
    String lncrna = id(Side.LNCRNA, pair.lncrna());
    String disease = id(Side.DISEASE, pair.disease());
    int gene = biology.gene(network.lncrnas().get(pair.lncrna()));
    if (gene == Names.ABSENT || most == 0) {
      return;
    }
    BitSet ofDisease = biology.genesOf(network.diseases().get(pair.disease()));
    int[] known =
        Arrays.stream(network.cells().inColumn(pair.disease()))
            .filter(other -> other != pair.lncrna())
            .toArray();
    int[] knownGenes =
        Arrays.stream(known).map(other -> biology.gene(network.lncrnas().get(other))).toArray();
    List<Shared> shared = new ArrayList<>();
    for (GenePartners table : biology.partners()) {
      for (int partner : table.of(gene)) {
        int[] sharing =
            IntStream.range(0, known.length)
                .filter(k -> Arrays.binarySearch(table.of(knownGenes[k]), partner) >= 0)
                .map(k -> known[k])
                .toArray();
        shared.add(
            new Shared(
                table.gene(partner),
                table.name(partner),
                ofDisease.get(table.gene(partner)),
                sharing,
                table.holders(partner)));
      }
    }
    shared.removeIf(one -> !one.ofDisease() && one.lncrnas().length == 0);
    shared.sort(
        Comparator.comparing((Shared one) -> !one.ofDisease())
            .thenComparingDouble(one -> -one.lncrnas().length / (one.holders() + SHRINKAGE)));
    for (Shared one : shared.subList(0, Math.min(most, shared.size()))) {
      String partner = addGene(biology, one.gene(), "partner");
      connect(lncrna, partner, "partner");
      // One known lncRNA shows why the partner is here; those already drawn come first.
      int[] drawnAlready = Arrays.stream(one.lncrnas()).filter(drawn(Side.LNCRNA)::get).toArray();
      for (int other :
          drawnAlready.length > 0
              ? drawnAlready
              : Arrays.stream(one.lncrnas()).limit(1).toArray()) {
        add(Side.LNCRNA, other, "support");
        connect(id(Side.LNCRNA, other), partner, "partner");
      }
      if (one.ofDisease()) {
        connect(partner, disease, "disease gene");
      }
    }
    int next = biology.loci().nearest(gene);
    if (next != Names.ABSENT) {
      connect(lncrna, addGene(biology, next, "neighbour"), "next to");
      if (ofDisease.get(next)) {
        connect(addGene(biology, next, "neighbour"), disease, "disease gene");
      }
    }
  }

  private String addGene(BiologyIndex biology, int gene, String role) {
    if (!genes.get(gene)) {
      genes.set(gene);
      nodes.row("gene-" + gene, biology.name(gene), "gene", role, biology.ensemblId(gene), null);
    }
    return "gene-" + gene;
  }

  private void connect(String source, String target, String interaction) {
    if (connected.add(List.of(source, target, interaction))) {
      edges.row(source, target, interaction, null, null, null, null);
    }
  }

  private void drawKnownLinks() {
    for (int lncrna : drawn(Side.LNCRNA).stream().toArray()) {
      for (int disease : network.cells().inRow(lncrna)) {
        if (drawn(Side.DISEASE).get(disease)) {
          List<Paper> papers = network.papers(network.cells().indexOf(lncrna, disease));
          List<String> ids =
              papers.stream().map(Paper::pubmedId).filter(id -> !id.isEmpty()).toList();
          edges.row(
              id(Side.LNCRNA, lncrna),
              id(Side.DISEASE, disease),
              "known",
              null,
              ids.size(),
              papers.stream()
                  .filter(Paper::hasYear)
                  .map(Paper::year)
                  .min(Comparator.naturalOrder())
                  .orElse(null),
              String.join("; ", ids));
        }
      }
    }
  }

  /** From each disease to the nearest of the drawn ones that it is a subtype of. */
  private void drawSubtypes() {
    Ontology ontology = query.resolver().ontology();
    if (ontology == null) {
      return;
    }
    DiseaseTree tree = DiseaseTree.of(network, ontology);
    int[] diseases = drawn(Side.DISEASE).stream().toArray();
    for (int disease : diseases) {
      int[] above =
          Arrays.stream(diseases).filter(broader -> tree.isUnder(disease, broader)).toArray();
      for (int broader : above) {
        if (Arrays.stream(above).noneMatch(between -> tree.isUnder(between, broader))) {
          connect(id(Side.DISEASE, disease), id(Side.DISEASE, broader), "subtype of");
        }
      }
    }
  }
}
