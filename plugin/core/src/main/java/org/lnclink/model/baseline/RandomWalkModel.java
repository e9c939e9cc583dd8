package org.lnclink.model.baseline;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.model.Model;
import org.lnclink.model.Nearest;
import org.lnclink.model.RandomWalk;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/** Scores a pair by how often a random walk with restart leads from each end to the other. */
public final class RandomWalkModel implements Model {
  public static final String NAME = "random-walk";

  /** Diseases are walked from this many at a time, which is several times faster than singly. */
  private static final int BLOCK = 32;

  private final Network network;
  private final Nearest lncrnas;
  private final Nearest diseases;
  private final double restart;
  private final double weight;
  private final Provenance provenance;
  private final RandomWalk walk;
  private final Block[] blocks;

  RandomWalkModel(
      Network network,
      Nearest lncrnas,
      Nearest diseases,
      double restart,
      double weight,
      Provenance provenance) {
    this.network = network;
    this.lncrnas = lncrnas;
    this.diseases = diseases;
    this.restart = restart;
    this.weight = weight;
    this.provenance = provenance;
    walk = new RandomWalk(network.cells(), lncrnas, diseases, restart, weight);
    blocks = new Block[(network.diseases().size() + BLOCK - 1) / BLOCK];
    Arrays.setAll(blocks, block -> new Block(block * BLOCK));
  }

  /** The scores of some diseases, kept for as long as there is memory to spare. */
  private final class Block {
    private final int first;
    private SoftReference<float @Nullable [][]> kept = new SoftReference<>(null);

    Block(int first) {
      this.first = first;
    }

    synchronized float[][] scores(Progress progress) {
      progress.check();
      float[][] scores = kept.get();
      if (scores == null) {
        int end = Math.min(first + BLOCK, network.diseases().size());
        scores = walk.scores(IntStream.range(first, end).toArray());
        kept = new SoftReference<>(scores);
      }
      return scores;
    }
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Network network() {
    return network;
  }

  @Override
  public Provenance provenance() {
    return provenance;
  }

  @Override
  public float[] score(int[] lncrnas, int[] diseases, Progress progress) {
    Cells.Builder byBlock = Cells.builder(blocks.length, diseases.length);
    for (int k = 0; k < diseases.length; k++) {
      byBlock.add(diseases[k] / BLOCK, k);
    }
    Cells pairs = byBlock.build();
    float[] scores = new float[diseases.length];
    Parallel.run(
        blocks.length,
        block -> {
          if (pairs.inRow(block).length > 0) {
            float[][] walked = blocks[block].scores(progress);
            for (int k : pairs.inRow(block)) {
              scores[k] = walked[diseases[k] % BLOCK][lncrnas[k]];
            }
          }
        });
    return scores;
  }

  @Override
  public float[] scoreDisease(int disease, Progress progress) {
    return blocks[disease / BLOCK].scores(progress)[disease % BLOCK].clone();
  }

  @Override
  public Fields fields() {
    return new Fields()
        .put("network", network.fields())
        .put("lncrnas", lncrnas.fields())
        .put("diseases", diseases.fields())
        .put("restart", restart)
        .put("weight", weight)
        .put("provenance", provenance.fields());
  }

  public static RandomWalkModel from(Fields fields) {
    return new RandomWalkModel(
        Network.from(fields.part("network")),
        Nearest.from(fields.part("lncrnas")),
        Nearest.from(fields.part("diseases")),
        fields.number("restart"),
        fields.number("weight"),
        Provenance.from(fields.part("provenance")));
  }
}
