package org.lnclink.pipeline;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.biology.BiologyValue;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.sequence.FastaParser;
import org.lnclink.names.DiseaseTree;
import org.lnclink.provenance.Provenance;

/**
 * What a study holds, and how well its inputs cover the network.
 *
 * @param counts by key, the network's size first
 */
public record Inventory(Map<String, String> counts, Provenance provenance) {
  public static Inventory of(Study study) {
    Network network = study.network();
    Ontology ontology = study.ontology();
    Provenance.Builder made =
        Provenance.of("Inspect")
            .read(network)
            .fact("lncrnas", network.lncrnas().size())
            .fact("diseases", network.diseases().size())
            .fact("links", network.cells().size())
            .fact(
                "diseases_in_ontology",
                ontology == null ? 0 : DiseaseTree.of(network, ontology).found().size());
    for (Side side : Side.values()) {
      made.fact(
          side.column() + "s_without_links",
          Arrays.stream(network.cells().neighbours(side)).filter(of -> of.length == 0).count());
    }
    if (ontology != null) {
      made.read(ontology);
      ontology.provenance().last().facts().forEach((key, v) -> made.fact("ontology_" + key, v));
    }
    Similarity similarity = study.diseaseSimilarity();
    if (similarity != null) {
      made.read(similarity)
          .fact(
              "diseases_in_similarity", found(network.diseases().positionsIn(similarity.names())));
    }
    FastaParser.Result fasta = study.sequences();
    if (fasta != null) {
      Table sequences = fasta.table();
      made.read(fasta.provenance())
          .fact(
              "lncrnas_with_sequence",
              found(
                  IntStream.range(0, sequences.size())
                      .map(row -> network.lncrnas().indexOf(sequences.text(row, 0)))
                      .distinct()
                      .toArray()));
    }
    for (BiologyValue table : study.biology().tables()) {
      made.read(table);
      table
          .provenance()
          .last()
          .facts()
          .forEach((key, count) -> made.fact(table.title() + "_" + key.replace(' ', '_'), count));
    }
    Provenance provenance = made.build();
    Map<String, String> counts = new LinkedHashMap<>(provenance.last().facts());
    network.provenance().last().facts().forEach(counts::putIfAbsent);
    return new Inventory(counts, provenance);
  }

  private static long found(int[] positions) {
    return Arrays.stream(positions).filter(position -> position != Names.ABSENT).count();
  }
}
