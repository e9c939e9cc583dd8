package org.lnclink.provenance;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Settings;
import org.lnclink.settings.Stage;

/**
 * Where a value came from. It is a record, not a recipe: nothing replays it.
 *
 * @param steps every stage behind the value, earliest first; the last one made it
 * @param seen each set of links behind the value, with the first stage that read it
 * @param unchecked inputs that came as plain numbers, so that what they have seen is not known
 * @param sketches of those inputs that are similarities
 */
public record Provenance(
    List<Step> steps, List<Seen> seen, List<String> unchecked, List<Sketch> sketches) {

  /** A set of links, and the stage that read them. */
  public record Seen(String stage, Links links) {}

  public Provenance {
    steps = List.copyOf(steps);
    seen = List.copyOf(seen);
    unchecked = List.copyOf(unchecked);
    sketches = List.copyOf(sketches);
  }

  /** The provenance of a result that no leak check will read again. */
  public Provenance(List<Step> steps, List<Seen> seen, List<String> unchecked) {
    this(steps, seen, unchecked, List.of());
  }

  /** Starts the provenance of a run of the stage that these settings belong to. */
  public static Builder of(Record settings) {
    Stage stage = Settings.stage(settings.getClass());
    Map<String, String> texts = Settings.texts(settings);
    Map<String, String> defaults = Settings.texts(Settings.of(settings.getClass()));
    List<String> changed =
        texts.entrySet().stream()
            .filter(entry -> !entry.getValue().equals(defaults.get(entry.getKey())))
            .map(Map.Entry::getKey)
            .toList();
    return new Builder(stage.title(), stage.key(), texts, changed);
  }

  /** Starts the provenance of a stage that has no settings. */
  public static Builder of(String stage) {
    return new Builder(stage, "", Map.of(), List.of());
  }

  /** The step that made the value. */
  public Step last() {
    return steps.get(steps.size() - 1);
  }

  /** What the latest step that found this out says. */
  public <T> Optional<T> latest(Fact<T> fact) {
    return steps.stream()
        .flatMap(step -> step.get(fact).stream())
        .reduce((earlier, later) -> later);
  }

  /** The settings of the latest run of a stage. */
  public <S extends Record> Optional<S> settings(Class<S> type) {
    return steps.stream()
        .flatMap(step -> step.settingsAs(type).stream())
        .reduce((earlier, later) -> later);
  }

  /**
   * Each warning once, the most serious first. Among equals the later stage's leads, as it bears
   * more directly on the result.
   */
  public List<Warning> warnings() {
    List<Step> latestFirst = new ArrayList<>(steps);
    Collections.reverse(latestFirst);
    Set<String> told = new HashSet<>();
    return latestFirst.stream()
        .flatMap(step -> step.raised().stream())
        .sorted(Comparator.comparing(Warning::severity))
        .filter(one -> told.add(one.text()))
        .toList();
  }

  /** Whether the built-in example is behind the value. */
  public boolean isMadeUp() {
    return steps.stream().flatMap(step -> step.sources().stream()).anyMatch(Source::madeUp);
  }

  public Provenance seeingOnly(Links links) {
    return new Provenance(steps, List.of(new Seen(last().stage(), links)), unchecked, sketches);
  }

  public Fields fields() {

    List<Fields> seenParts =
        seen.stream()
            .map(one -> new Fields().put("stage", one.stage()).put("links", one.links().fields()))
            .toList();
    return new Fields()
        .putParts("steps", steps.stream().map(Step::fields).toList())
        .putParts("seen", seenParts)
        .putTexts("unchecked", unchecked)
        .putParts("sketches", sketches.stream().map(Sketch::fields).toList());
  }

  public static Provenance from(Fields fields) {

    List<Seen> seen =
        fields.parts("seen").stream()
            .map(one -> new Seen(one.text("stage"), Links.from(one.part("links"))))
            .toList();
    List<Step> steps =
        fields.parts("steps").stream()
            .map(step -> FormatOne.marked(Step.from(step), seen))
            .toList();
    List<Fields> sketches = fields.has("sketches") ? fields.parts("sketches") : List.of();
    return new Provenance(
        steps, seen, fields.texts("unchecked"), sketches.stream().map(Sketch::from).toList());
  }

  /** Collects what one run of a stage read. */
  public static final class Builder {
    private final String stage;
    private final String key;
    private final Map<String, String> settings;
    private final List<String> changed;
    private final Set<Step> earlier = new LinkedHashSet<>();
    private final Set<Seen> seen = new LinkedHashSet<>();
    private final Set<String> unchecked = new LinkedHashSet<>();
    private final Set<Sketch> sketches = new LinkedHashSet<>();
    private final Set<Source> sources = new LinkedHashSet<>();
    private final Map<String, String> facts = new LinkedHashMap<>();
    private final Set<Warning> warnings = new LinkedHashSet<>();

    private Builder(String stage, String key, Map<String, String> settings, List<String> changed) {
      this.changed = changed;
      this.key = key;
      this.stage = stage;
      this.settings = settings;
    }

    /** The stage used this value, and so has seen all that the value has. */
    public Builder read(Value input) {
      Links own = input.ownLinks();
      if (own != null) {
        seen.add(new Seen(stage, own));
        return readNames(input);
      }
      return read(input.provenance());
    }

    /** The stage used something with this provenance. */
    public Builder read(Provenance input) {
      earlier.addAll(input.steps());
      seen.addAll(input.seen());
      unchecked.addAll(input.unchecked());
      sketches.addAll(input.sketches());
      return this;
    }

    /** The stage used only this network's names, and so has seen none of its links. */
    public Builder readNames(Value network) {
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

    /** The same for a similarity, in which the leak check can at least look for a kernel. */
    public Builder unchecked(Sketch sketch) {
      sketches.add(sketch);
      return unchecked(sketch.what());
    }

    public <T> Builder fact(Fact<T> fact, T value) {
      return fact(fact.name(), Settings.text(value));
    }

    /** Records something that is only shown. */
    public Builder fact(String name, Object value) {
      facts.put(name, String.valueOf(value));
      return this;
    }

    public Builder warn(String text) {
      return warn(Severity.CAUTION, text);
    }

    public Builder warn(Severity severity, String text) {
      return warn(new Warning(severity, text));
    }

    public Builder warn(Warning warning) {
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
              key,
              Version.CURRENT,
              settings,
              changed,
              List.copyOf(sources),
              Collections.unmodifiableMap(new LinkedHashMap<>(facts)),
              warnings.stream().sorted(Comparator.comparing(Warning::severity)).toList()));
      return new Provenance(
          steps, List.copyOf(seen), List.copyOf(unchecked), List.copyOf(sketches));
    }
  }
}
