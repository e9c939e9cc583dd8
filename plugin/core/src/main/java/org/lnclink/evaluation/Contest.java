package org.lnclink.evaluation;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Ontology;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.runtime.InputException;
import org.lnclink.split.HoldOutSettings;

/**
 * Who is measured, and how.
 *
 * @param given scores made elsewhere
 * @param ontology for noticing implied links, in place of the network's own
 * @param catalogue with one, a time split also ranks the whole genome
 */
public record Contest(
    List<Learner> learners,
    List<GivenScores> given,
    @Nullable Ontology ontology,
    @Nullable GeneCatalogue catalogue,
    HoldOutSettings holdOut,
    EvaluationSettings evaluation) {
  public Contest {
    List<String> names =
        Stream.concat(learners.stream().map(Learner::name), given.stream().map(GivenScores::name))
            .toList();
    for (String name : names) {
      if (names.indexOf(name) != names.lastIndexOf(name)) {
        throw InputException.of(
            "Two entrants are both called \"%s\". Give the scores another name.", name);
      }
    }
    if (given.stream().map(GivenScores::name).anyMatch(DegreeProduct.NAME::equals)) {
      throw InputException.of(
          "The name \"%s\" is kept for the degree product. Give the scores another name.",
          DegreeProduct.NAME);
    }
    learners =
        learners.stream().filter(learner -> !learner.name().equals(DegreeProduct.NAME)).toList();
    if (!evaluation.name().isEmpty()) {
      if (learners.size() != 1
          || names.stream().skip(1).anyMatch(evaluation.name()::equals)
          || evaluation.name().equals(DegreeProduct.NAME)) {
        throw new InputException(
            "evaluation.name renames one model other than the degree product. Leave it empty, or evaluate one model at a time.");
      }
      learners =
          List.of(
              new Learner(
                  evaluation.name(), learners.get(0).fitter(), learners.get(0).peakBytes()));
    }
  }
}
