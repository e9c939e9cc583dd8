package org.lnclink.acceptance;

import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.io.matrix.SimilarityTableSettings;
import org.lnclink.io.matrix.TableToSimilarity;
import org.lnclink.io.table.TableFiles;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.Fold;
import org.lnclink.split.Folds;
import org.lnclink.split.HoldOut;
import org.lnclink.testing.Shared;
import org.lnclink.testing.Texts;

/** One of the benchmark sets with fixed folds. Loading skips the test where the data is absent. */
public record BenchmarkSet(String name, Network network) {
  /** Loads d1, d1-specific, d2 or d3. */
  public static BenchmarkSet load(String name) {
    return new BenchmarkSet(name, Texts.network(table(name, "associations.tsv")));
  }

  /** The similarity that was published with the set; d1-specific has d1's. */
  public Similarity diseaseSimilarity() {
    return TableToSimilarity.convert(
        table(name.replace("-specific", ""), "disease-similarity.tsv"),
        Settings.of(SimilarityTableSettings.class),
        Progress.NONE);
  }

  /** Five folds over links. */
  public Table folds() {
    return table(name, "folds.tsv");
  }

  /** Five folds over whole diseases. */
  public Table diseaseFolds() {
    return table(name, "disease-folds.tsv");
  }

  /** One of the folds over links, from 1 to 5. */
  public Fold fold(int number) {
    return HoldOut.apply(network, Folds.split(folds()).get(Integer.toString(number)));
  }

  private static Table table(String set, String file) {
    return TableFiles.read(Shared.file("benchmarks/" + set + "/" + file));
  }
}
