package org.lnclink.model.ranker.biology;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealVector;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.ranker.source.biology.BiologyGroup;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * Which disease an lncRNA's biology points to: a conditional logit, P(j | i) ∝ (c[j] + ½) exp(w ·
 * x). Each link competes with diseases drawn by their number of links to other lncRNAs, for the
 * same lncRNA, so that neither name's fame can be learned. Every lncRNA counts once, however many
 * links it has.
 *
 * @param weights of the standardised features
 */
record MatchHead(double[] weights, float[] deviations) {
  private static final int RIVALS = 64;
  private static final double PENALTY = 200;
  private static final int NEWTON_STEPS = 5;
  private static final float CLIP = 10;
  private static final float CONSTANT = 1e-7f;

  /** One lncRNA's pairs: its rivals, and then its links. */
  private record Choice(int[] diseases, float[] weights, float[][] features) {}

  static MatchHead train(
      List<BiologyGroup> groups, LinkedGenes linked, long seed, Progress progress) {
    List<Choice> choices = choices(groups, linked, new SplittableRandom(seed), progress);
    int width = MatchColumn.width(groups);
    float[] deviations = new float[width];
    for (int f = 0; f < width; f++) {
      int feature = f;
      deviations[f] =
          (float)
              Math.sqrt(
                  choices.stream()
                      .flatMap(choice -> Arrays.stream(choice.features()))
                      .mapToDouble(row -> row[feature] * row[feature])
                      .average()
                      .orElse(0));
    }
    MatchHead head = new MatchHead(new double[width], deviations);
    choices.forEach(choice -> Arrays.stream(choice.features()).forEach(head::standardise));
    for (int step = 0; step < NEWTON_STEPS; step++) {
      head.improve(choices, progress);
    }
    return head;
  }

  private static List<Choice> choices(
      List<BiologyGroup> groups, LinkedGenes linked, SplittableRandom random, Progress progress) {
    Cells links = linked.links();
    int[] diseases = links.linked(Side.DISEASE);
    int[] known =
        IntStream.range(0, links.size())
            .filter(link -> linked.gene(links.rowOf(link)) != Names.ABSENT)
            .toArray();
    List<Choice> choices = new ArrayList<>();
    List<List<int[]>> places =
        Stream.<List<int[]>>generate(ArrayList::new).limit(links.columns()).toList();
    for (int row : linked.rows()) {
      int[] own = links.inRow(row);
      Choice choice =
          new Choice(
              new int[RIVALS + own.length],
              new float[own.length],
              new float[RIVALS + own.length][]);
      for (int k = 0; k < RIVALS; ) {
        int draw = random.nextInt(2 * known.length + diseases.length);
        if (draw < diseases.length) {
          choice.diseases()[k++] = diseases[draw];
        } else {
          int link = known[(draw - diseases.length) / 2];
          if (links.rowOf(link) != row && random.nextFloat() < linked.focus(link)) {
            choice.diseases()[k++] = links.columnOf(link);
          }
        }
      }
      for (int k = 0; k < own.length; k++) {
        choice.diseases()[RIVALS + k] = own[k];
        choice.weights()[k] = linked.focus(links.indexOf(row, own[k])) / own.length;
      }
      for (int k = 0; k < choice.diseases().length; k++) {
        places.get(choice.diseases()[k]).add(new int[] {choices.size(), k});
      }
      choices.add(choice);
    }
    int[] genes = linked.genes();
    int width = MatchColumn.width(groups);
    Parallel.run(
        diseases.length,
        d -> {
          progress.check();
          MatchColumn column = new MatchColumn(groups, linked.of(diseases[d]), genes);
          for (int[] place : places.get(diseases[d])) {
            choices.get(place[0]).features()[place[1]] =
                column.write(linked.gene(linked.rows()[place[0]]), new float[width]);
          }
        });
    return choices;
  }

  /** One Newton step on Σ weight · −log(e^link / (e^link + Σ e^rival)) + penalty · |w|² / 2. */
  private void improve(List<Choice> choices, Progress progress) {
    int width = weights.length;
    double[] gradient = new double[width];
    double[][] hessian = new double[width][width];
    for (Choice choice : choices) {
      progress.check();
      float[][] rows = choice.features();
      double[] odds = Arrays.stream(rows).mapToDouble(row -> StrictMath.exp(dot(row))).toArray();
      double rivals = Arrays.stream(odds, 0, RIVALS).sum();
      double[] rivalSum = new double[width];
      for (int k = 0; k < RIVALS; k++) {
        for (int f = 0; f < width; f++) {
          rivalSum[f] += odds[k] * rows[k][f];
        }
      }
      double rivalWeight = 0;
      for (int k = RIVALS; k < rows.length; k++) {
        double weight = choice.weights()[k - RIVALS];
        double total = odds[k] + rivals;
        float[] mean = new float[width];
        for (int f = 0; f < width; f++) {
          mean[f] = (float) ((odds[k] * rows[k][f] + rivalSum[f]) / total);
          gradient[f] += weight * (rows[k][f] - mean[f]);
        }
        addOuter(hessian, weight * odds[k] / total, rows[k]);
        addOuter(hessian, -weight, mean);
        rivalWeight += weight / total;
      }
      for (int k = 0; k < RIVALS; k++) {
        addOuter(hessian, rivalWeight * odds[k], rows[k]);
      }
    }
    for (int f = 0; f < width; f++) {
      gradient[f] -= PENALTY * weights[f];
      hessian[f][f] += PENALTY;
    }
    RealVector step =
        new LUDecomposition(MatrixUtils.createRealMatrix(hessian))
            .getSolver()
            .solve(MatrixUtils.createRealVector(gradient));
    Arrays.setAll(weights, f -> weights[f] + step.getEntry(f));
  }

  private static void addOuter(double[][] sum, double factor, float[] row) {
    for (int a = 0; a < row.length; a++) {
      double scaled = factor * row[a];
      for (int b = 0; scaled != 0 && b < row.length; b++) {
        sum[a][b] += scaled * row[b];
      }
    }
  }

  private void standardise(float[] row) {
    for (int f = 0; f < row.length; f++) {
      float value = deviations[f] > CONSTANT ? row[f] / deviations[f] : 0;
      row[f] = Math.abs(value) > CLIP ? Math.copySign(CLIP, value) : value;
    }
  }

  private double dot(float[] row) {
    double sum = 0;
    for (int f = 0; f < row.length; f++) {
      sum += weights[f] * row[f];
    }
    return sum;
  }

  /** w · x for a row of {@link MatchColumn}, which it overwrites. */
  float score(float[] row) {
    standardise(row);
    return (float) dot(row);
  }

  Fields fields() {
    return new Fields().put("weights", weights).put("deviations", deviations);
  }

  /** Features that came after a model was saved have no weight in it. */
  static MatchHead from(Fields fields, int width) {
    return new MatchHead(
        Arrays.copyOf(fields.doubles("weights"), width),
        Arrays.copyOf(fields.floats("deviations"), width));
  }
}
