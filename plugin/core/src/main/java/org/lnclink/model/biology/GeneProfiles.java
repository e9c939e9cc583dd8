package org.lnclink.model.biology;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.biology.Profiles;
import org.lnclink.data.biology.Profiles.Condition;

/** A table of profiles, by gene number. */
public final class GeneProfiles {
  private final Profiles table;
  private final float[][] rows;
  private final DiseasePlaces.Subjects subjects;

  GeneProfiles(Profiles table, GeneNumbers numbers, DiseasePlaces places) {
    this.table = table;
    subjects = places.new Subjects(table.conditions().stream().map(Condition::diseases).toList());
    int[] genes = numbers.addAll(table.genes());
    Map<Integer, List<float[]>> byGene = new HashMap<>();
    for (int r = 0; r < genes.length; r++) {
      byGene.computeIfAbsent(genes[r], gene -> new ArrayList<>(1)).add(table.values()[r]);
    }
    rows = new float[numbers.size()][];
    byGene.forEach((gene, own) -> rows[gene] = own.size() == 1 ? own.get(0) : mean(own));
  }

  private static float[] mean(List<float[]> rows) {
    float[] mean = new float[rows.get(0).length];
    for (int c = 0; c < mean.length; c++) {
      int column = c;
      mean[c] =
          (float)
              rows.stream()
                  .mapToDouble(row -> row[column])
                  .filter(Double::isFinite)
                  .sorted()
                  .average()
                  .orElse(Double.NaN);
    }
    return mean;
  }

  public Profiles table() {
    return table;
  }

  /** A gene's values, with NaN for a missing one, and the mean where it has several rows. */
  public float @Nullable [] row(int gene) {
    return gene < 0 || gene >= rows.length ? null : rows[gene];
  }

  /** The columns that serve a disease. */
  public Tied columns(String disease) {
    return subjects.closest(disease);
  }
}
