package org.lnclink.provenance;

import java.util.List;
import java.util.Map;

/** Supplies what provenance in format 1 did not record. */
final class FormatOne {
  static final String VERSION = "1.0.0";

  private static final Map<String, String> KEYS =
      Map.ofEntries(
          Map.entry("Baseline", "baseline"),
          Map.entry("Candidate Ranker", "candidates"),
          Map.entry("Table to Embedding", "embedding-table"),
          Map.entry("Evaluation", "evaluation"),
          Map.entry("Example Data", "example"),
          Map.entry("FASTA Parser", "fasta"),
          Map.entry("Similarity Fusion", "fusion"),
          Map.entry("GCN-Attention", "gcn"),
          Map.entry("GIP Similarity", "gip"),
          Map.entry("Hold Out", "holdout"),
          Map.entry("NAFS", "nafs"),
          Map.entry("Name Harmonizer", "names"),
          Map.entry("Association Network", "network"),
          Map.entry("Ontology Parser", "ontology"),
          Map.entry("Pair Features", "pairs"),
          Map.entry("Predictor", "predictor"),
          Map.entry("Link Ranker", "ranker"),
          Map.entry("SDNE", "sdne"),
          Map.entry("Semantic Similarity", "semantic"),
          Map.entry("Sequence Similarity", "sequence"),
          Map.entry("Table to Similarity", "similarity-table"),
          Map.entry("Partitioner", "split"),
          Map.entry("Stacking Ensemble", "stack"),
          Map.entry("Evaluation Summary", "summary"),
          Map.entry("Transformer Fusion", "transformer"));

  private FormatOne() {}

  /** Format 1 knew a stage only by its title. */
  static String key(String title) {
    return KEYS.getOrDefault(title, "");
  }

  /** Format 1 had no mark for the built-in example, whose names alone tell it. */
  static Step marked(Step step, List<Provenance.Seen> seen) {
    boolean example =
        seen.stream()
                .flatMap(one -> one.links().lncrnas().list().stream().limit(1))
                .anyMatch(name -> name.startsWith("MADEUP"))
            || step.facts().containsValue("made-up");
    return !example || !step.version().equals(VERSION)
        ? step
        : new Step(
            step.stage(),
            step.key(),
            step.version(),
            step.settings(),
            step.changed(),
            step.sources().stream().map(one -> new Source(one.name(), one.sha256(), true)).toList(),
            step.facts(),
            step.raised());
  }
}
