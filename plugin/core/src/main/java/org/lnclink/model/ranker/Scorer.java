package org.lnclink.model.ranker;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Fields;
import org.lnclink.data.Network;
import org.lnclink.data.Progress;
import org.lnclink.neural.Matrix;

/** Sends each pair to its head, with features from all the links. */
final class Scorer {
  /** How many pairs' features are held at once. */
  private static final int BLOCK = 2048;

  private final Inputs inputs;
  private final Map<Task, Head> heads;

  /** Not stored, since it follows from the inputs and is far larger. */
  private @Nullable Features features;

  Scorer(Inputs inputs, Map<Task, Head> heads) {
    this.inputs = inputs;
    this.heads = heads;
  }

  Inputs inputs() {
    return inputs;
  }

  boolean serves(Task task) {
    return heads.containsKey(task);
  }

  synchronized Features features(Progress progress) {
    if (features == null) {
      features =
          new Features(inputs, inputs.network().cells(), inputs.literature().end(), progress);
    }
    return features;
  }

  /** Each member's scores for these positions in {@link Lncrnas#names}. */
  float[][] score(Disease given, int[] lncrnas, Progress progress) {
    Network network = inputs.network();
    boolean unseen = given.isNew() || network.reserved().diseases().get(given.column());
    Disease disease = unseen && serves(Task.NEW_DISEASE) ? given.asNew() : given;
    Features all = features(progress);
    Features.Column column = all.column(disease);
    float diseaseBias = Examples.bias(all.graph().of(disease).length);
    float[][] scores =
        new float[Objects.requireNonNull(heads.get(Task.KNOWN)).members()][lncrnas.length];
    heads.forEach(
        (task, head) -> {
          int[] own =
              IntStream.range(0, lncrnas.length)
                  .filter(p -> task(lncrnas[p], disease) == task)
                  .toArray();
          for (int from = 0; from < own.length; from += BLOCK) {
            progress.check();
            int[] places = Arrays.copyOfRange(own, from, Math.min(own.length, from + BLOCK));
            int[] block = Arrays.stream(places).map(p -> lncrnas[p]).toArray();
            Matrix rows = new Matrix(block.length, all.width());
            column.write(block, rows, 0);
            List<float[]> logits = head.logits(rows);
            for (int b = 0; b < block.length; b++) {
              float shift =
                  head.offset() + diseaseBias + Examples.bias(all.graph().of(block[b]).length);
              for (int m = 0; m < scores.length; m++) {
                scores[m][places[b]] = logits.get(m)[b] + shift;
              }
            }
          }
        });
    return scores;
  }

  private Task task(int lncrna, Disease disease) {
    if (disease.isNew()) {
      return Task.NEW_DISEASE;
    }
    Network network = inputs.network();
    boolean unseen = lncrna >= network.lncrnas().size() || network.reserved().lncrnas().get(lncrna);
    return unseen && serves(Task.NEW_LNCRNA) && inputs.lncrnas().hasNeighbours(lncrna)
        ? Task.NEW_LNCRNA
        : Task.KNOWN;
  }

  Fields fields() {
    Fields parts = new Fields();
    heads.forEach((task, head) -> parts.put(task.name(), head.fields()));
    return new Fields()
        .put("network", inputs.network().fields())
        .put("lncrnas", inputs.lncrnas().fields())
        .put("diseases", inputs.diseases().fields())
        .put("heads", parts);
  }

  static Scorer from(Fields fields) {
    Network network = Network.from(fields.part("network"));
    Map<Task, Head> heads = new EnumMap<>(Task.class);
    for (Task task : Task.values()) {
      if (fields.part("heads").has(task.name())) {
        heads.put(task, Head.from(fields.part("heads").part(task.name())));
      }
    }
    return new Scorer(
        new Inputs(
            network,
            Lncrnas.from(fields.part("lncrnas")),
            Diseases.from(fields.part("diseases"), network)),
        heads);
  }
}
