package org.lnclink.predict.reason;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.data.Table.Column;
import org.lnclink.model.Model;
import org.lnclink.model.biology.BiologyIndex;

/**
 * What the inputs say about a pair, whatever the model made of it. Several threads may ask at once.
 */
public final class Reasons {
  public static final List<Column> COLUMNS =
      Stream.of("supporting_pubmed_ids", "fold_change", "tissue", "neighbour", "shared_partners")
          .map(Column::text)
          .toList();

  private static final int PAPERS_A_LINK = 2;

  private final Network network;
  private final @Nullable BiologyIndex biology;
  private final Map<Integer, BiologyReasons> byDisease = new ConcurrentHashMap<>();

  public Reasons(Model model) {
    network = model.network();
    biology = model.biology().orElse(null);
  }

  /** The Ensembl id that the model's catalogue gives a gene, or empty text. */
  public String geneId(String lncrna) {
    return biology == null ? "" : biology.ensemblId(biology.gene(lncrna));
  }

  /**
   * A text for each of {@link #COLUMNS}.
   *
   * @param supporting the lncRNA's known diseases that are most like this one
   */
  public List<String> of(int lncrna, int disease, int[] supporting) {
    String papers =
        Arrays.stream(supporting)
            .boxed()
            .flatMap(
                known ->
                    Paper.latestIds(network.papers(network.cells().indexOf(lncrna, known))).stream()
                        .limit(PAPERS_A_LINK))
            .distinct()
            .collect(Collectors.joining("; "));
    BiologyIndex index = biology;
    if (index == null) {
      return List.of(papers, "", "", "", "");
    }
    int gene = index.gene(network.lncrnas().get(lncrna));
    BiologyReasons facts =
        byDisease.computeIfAbsent(disease, own -> new BiologyReasons(index, network, own));
    return List.of(
        papers,
        facts.change(gene),
        facts.tissue(gene),
        facts.neighbour(gene),
        facts.partners(gene));
  }
}
