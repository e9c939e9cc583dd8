package org.lnclink.evaluation;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.elements.Fields;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Words;
import org.lnclink.split.Folds;

/**
 * What one run of a cross-validation measured, in a form that can be joined with the other folds'
 * runs.
 *
 * @param design a description of each thing that the runs must share, by what messages call it
 * @param allFolds the folds of the whole cross-validation, run here or not
 */
public record Job(
    Map<String, String> design,
    List<String> allFolds,
    CrossValidation.Result result,
    Provenance provenance)
    implements Value {
  /**
   * The jobs as one, with their folds in order.
   *
   * @param jobs by what messages call them
   */
  public static Job combine(Map<String, Job> jobs) {
    Map.Entry<String, Job> first = jobs.entrySet().iterator().next();
    Map<String, String> placeOfFold = new HashMap<>();
    jobs.forEach(
        (place, job) -> {
          first
              .getValue()
              .design
              .forEach(
                  (what, hash) -> {
                    if (!hash.equals(job.design.get(what))) {
                      throw InputException.of(
                          "%s and %s do not belong together: they were run with different %s.",
                          first.getKey(), place, what);
                    }
                  });
          for (String fold : job.folds()) {
            String other = placeOfFold.put(fold, place);
            if (other != null) {
              throw InputException.of("%s and %s both hold fold %s.", other, place, fold);
            }
          }
        });
    Job any = first.getValue();
    Provenance.Builder made = Provenance.of("Combine").read(any);
    List<String> missing =
        any.allFolds.stream().filter(fold -> !placeOfFold.containsKey(fold)).toList();
    if (!missing.isEmpty()) {
      made.warn(
          Severity.SERIOUS,
          Words.format(
              "The result lacks %d of the %d folds: %s.",
              missing.size(), any.allFolds.size(), Words.some(missing)));
    }
    List<CrossValidation.Result> parts =
        jobs.values().stream()
            .sorted(Comparator.comparing(job -> job.folds().get(0), Folds.ORDER))
            .map(Job::result)
            .toList();
    return new Job(any.design, any.allFolds, CrossValidation.Result.join(parts), made.build());
  }

  private List<String> folds() {
    return Rows.of(result.metrics()).distinct(Folds.FOLD);
  }

  @Override
  public Fields fields() {
    return new Fields()
        .putTexts("parts", List.copyOf(design.keySet()))
        .putTexts("hashes", List.copyOf(design.values()))
        .putTexts("allFolds", allFolds)
        .putParts(
            "tables",
            Stream.of(
                    result.metrics(),
                    result.curves(),
                    result.scores(),
                    result.training(),
                    result.folds())
                .map(Table::fields)
                .toList())
        .put("provenance", provenance.fields());
  }

  public static Job from(Fields fields) {
    Map<String, String> design = new LinkedHashMap<>();
    List<String> hashes = fields.texts("hashes");
    fields.texts("parts").forEach(part -> design.put(part, hashes.get(design.size())));
    List<Table> tables = fields.parts("tables").stream().map(Table::from).toList();
    return new Job(
        design,
        fields.texts("allFolds"),
        new CrossValidation.Result(
            tables.get(0), tables.get(1), tables.get(2), tables.get(3), tables.get(4)),
        Provenance.from(fields.part("provenance")));
  }
}
