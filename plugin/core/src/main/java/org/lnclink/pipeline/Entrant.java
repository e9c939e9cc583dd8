package org.lnclink.pipeline;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Network;
import org.lnclink.evaluation.Learner;
import org.lnclink.model.Knowledge;
import org.lnclink.model.Trainer;
import org.lnclink.tuning.Grid;
import org.lnclink.tuning.Tuner;
import org.lnclink.tuning.TuningSettings;

/**
 * A model as one run has it.
 *
 * @param name what its results are called
 * @param changes assignments that hold for it alone
 * @param grid the settings to choose on inner folds
 */
public record Entrant(String name, Trainer trainer, List<String> changes, Grid grid) {
  public static Entrant of(Trainer trainer) {
    return new Entrant(trainer.name(), trainer, List.of(), Grid.of(List.of()));
  }

  /** From models written as M or M:STAGE.SETTING=VALUE:…, each with its part of the grid. */
  public static List<Entrant> of(List<String> models, Grid grid) {
    List<Entrant> entrants = new ArrayList<>();
    for (String model : models) {
      List<String> parts = List.of(model.split(":", -1));
      Trainer trainer = Models.named(parts.get(0));
      List<String> changes = parts.subList(1, parts.size());
      Map<String, List<String>> axes = new LinkedHashMap<>(grid.of(trainer).axes());
      changes.forEach(change -> axes.remove(StringUtils.substringBefore(change, "=")));
      entrants.add(
          new Entrant(
              trainer.name() + model.substring(parts.get(0).length()),
              trainer,
              changes,
              new Grid(axes)));
    }
    for (String setting : grid.axes().keySet()) {
      if (entrants.stream().noneMatch(entrant -> entrant.grid.axes().containsKey(setting))) {
        throw Honoured.idle("Tuning " + setting, "no model of this run leaves that setting open");
      }
    }
    return entrants.stream().distinct().toList();
  }

  /** The settings that it changes or tunes. */
  List<String> varied() {
    return Stream.concat(
            changes.stream().map(change -> StringUtils.substringBefore(change, "=")),
            grid.axes().keySet().stream())
        .toList();
  }

  /** Each set of settings that it may be trained with. */
  List<Configuration> tried(Configuration common) {
    return grid.points().stream()
        .map(point -> common.with(trainer.implied()).with(changes).with(point))
        .toList();
  }

  /** Its tuner, on the run's other settings. */
  public Tuner tuner(Configuration common) {
    TuningSettings given = common.get(TuningSettings.class);
    List<String> entries =
        grid.axes().entrySet().stream()
            .map(axis -> axis.getKey() + "=" + String.join(",", axis.getValue()))
            .toList();
    return new Tuner(
        trainer,
        common.with(changes),
        new TuningSettings(trainer.name(), entries, given.folds(), given.goal(), given.seed()));
  }

  public Learner learner(Network whole, Knowledge knowledge, Configuration common) {
    Learner plain = Learner.of(trainer, whole, knowledge, common.with(changes));
    return grid.axes().isEmpty()
        ? new Learner(name, plain.fitter(), plain.peakBytes())
        : tuner(common).learner(name, whole, knowledge);
  }
}
