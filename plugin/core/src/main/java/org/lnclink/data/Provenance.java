package org.lnclink.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Where a value came from. It is a record, not a recipe: nothing replays it.
 *
 * @param steps every stage behind the value, earliest first; the last one made it
 * @param seen each set of links behind the value, with the first stage that read it
 * @param unchecked inputs that came as plain numbers, so that what they have seen is not known
 */
public record Provenance(List<Step> steps, List<Seen> seen, List<String> unchecked) {
  /**
   * One run of a stage.
   *
   * @param sources the files or tables that it read
   * @param facts what it counted or found, such as a release or the rows that it dropped
   * @param warnings what the user should be told about this run
   */
  public record Step(
      String stage,
      Map<String, String> settings,
      List<Source> sources,
      Map<String, String> facts,
      List<String> warnings) {}

  /** A set of links, and the stage that read them. */
  public record Seen(String stage, Links links) {}

  public Provenance {
    steps = List.copyOf(steps);
    seen = List.copyOf(seen);
    unchecked = List.copyOf(unchecked);
  }

  /** Starts the provenance of a run of the stage that these settings belong to. */
  public static Builder of(Record settings) {
    return new Builder(Settings.stage(settings.getClass()).title(), Settings.texts(settings));
  }

  /** Starts the provenance of a stage that has no settings. */
  public static Builder of(String stage) {
    return new Builder(stage, Map.of());
  }

  /** The step that made the value. */
  public Step last() {
    return steps.get(steps.size() - 1);
  }

  Provenance seeingOnly(Links links) {
    return new Provenance(steps, List.of(new Seen(last().stage(), links)), unchecked);
  }

  public Fields fields() {
    List<Fields> stepParts = new ArrayList<>();
    for (Step step : steps) {
      stepParts.add(
          new Fields()
              .put("stage", step.stage())
              .put("settings", textFields(step.settings()))
              .putParts("sources", step.sources().stream().map(Source::fields).toList())
              .put("facts", textFields(step.facts()))
              .putTexts("warnings", step.warnings()));
    }
    List<Fields> seenParts =
        seen.stream()
            .map(one -> new Fields().put("stage", one.stage()).put("links", one.links().fields()))
            .toList();
    return new Fields()
        .putParts("steps", stepParts)
        .putParts("seen", seenParts)
        .putTexts("unchecked", unchecked);
  }

  public static Provenance from(Fields fields) {
    List<Step> steps = new ArrayList<>();
    for (Fields step : fields.parts("steps")) {
      steps.add(
          new Step(
              step.text("stage"),
              textMap(step.part("settings")),
              step.parts("sources").stream().map(Source::from).toList(),
              textMap(step.part("facts")),
              step.texts("warnings")));
    }
    List<Seen> seen =
        fields.parts("seen").stream()
            .map(one -> new Seen(one.text("stage"), Links.from(one.part("links"))))
            .toList();
    return new Provenance(steps, seen, fields.texts("unchecked"));
  }

  private static Fields textFields(Map<String, String> map) {
    Fields fields = new Fields();
    map.forEach(fields::put);
    return fields;
  }

  private static Map<String, String> textMap(Fields fields) {
    Map<String, String> map = new LinkedHashMap<>();
    fields.entries().keySet().forEach(name -> map.put(name, fields.text(name)));
    return Collections.unmodifiableMap(map);
  }

  /** Collects what one run of a stage read. */
  public static final class Builder {
    private final String stage;
    private final Map<String, String> settings;
    private final Set<Step> earlier = new LinkedHashSet<>();
    private final Set<Seen> seen = new LinkedHashSet<>();
    private final Set<String> unchecked = new LinkedHashSet<>();
    private final Set<Source> sources = new LinkedHashSet<>();
    private final Map<String, String> facts = new LinkedHashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    private Builder(String stage, Map<String, String> settings) {
      this.stage = stage;
      this.settings = settings;
    }

    /** The stage used this value, and so has seen all that the value has. */
    public Builder read(Value input) {
      if (input instanceof Network network) {
        seen.add(new Seen(stage, network.links()));
        return readNames(network);
      }
      return read(input.provenance());
    }

    /** The stage used something with this provenance. */
    public Builder read(Provenance input) {
      earlier.addAll(input.steps());
      seen.addAll(input.seen());
      unchecked.addAll(input.unchecked());
      return this;
    }

    /** The stage used only this network's names, and so has seen none of its links. */
    public Builder readNames(Network network) {
      earlier.addAll(network.provenance().steps());
      return this;
    }

    public Builder source(Source source) {
      sources.add(source);
      return this;
    }

    /** The stage took in numbers of unknown origin, which the leak check cannot vouch for. */
    public Builder unchecked(String what) {
      unchecked.add(what);
      return this;
    }

    public Builder fact(String name, Object value) {
      facts.put(name, String.valueOf(value));
      return this;
    }

    public Builder warn(String warning) {
      warnings.add(warning);
      return this;
    }

    /** Reports the wanted names that an input lacks, and refuses an input that lacks them all. */
    public Builder join(Side side, Names wanted, String input, Names offered) {
      List<String> missing = wanted.missingFrom(offered);
      if (missing.isEmpty()) {
        return this;
      }
      if (missing.size() == wanted.size()) {
        throw InputException.of(
            "%s: the %s has none of the %d %ss, such as \"%s\". Use the same names in both.",
            stage, input, wanted.size(), side.noun(), missing.get(0));
      }
      return warn(
          String.format(
              Locale.ROOT,
              "The %s lacks %d of %d %ss, such as \"%s\".",
              input,
              missing.size(),
              wanted.size(),
              side.noun(),
              missing.get(0)));
    }

    public Provenance build() {
      List<Step> steps = new ArrayList<>(earlier);
      steps.add(
          new Step(
              stage,
              settings,
              List.copyOf(sources),
              Collections.unmodifiableMap(new LinkedHashMap<>(facts)),
              List.copyOf(warnings)));
      return new Provenance(steps, List.copyOf(seen), List.copyOf(unchecked));
    }
  }
}
