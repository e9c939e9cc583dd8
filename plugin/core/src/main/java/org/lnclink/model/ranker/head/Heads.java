package org.lnclink.model.ranker.head;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.lnclink.elements.Fields;
import org.lnclink.model.ranker.RankerSettings;
import org.lnclink.model.ranker.source.RankerInputs;
import org.lnclink.runtime.Progress;

/**
 * A model's heads. One that was not trained with the model is trained when it is first needed, and
 * is the same head whenever that is.
 */
public final class Heads {
  private final RankerInputs inputs;
  private final RankerSettings settings;

  /** A task's place here decides its random numbers. */
  private final List<Task> tasks;

  private final Map<Task, Head> stored;

  /** Never stored, so that a model's bytes do not depend on what it was asked. */
  private final Map<Task, Optional<Head>> onDemand = new EnumMap<>(Task.class);

  /** Heads for these tasks, none of which is trained yet. */
  public Heads(RankerInputs inputs, RankerSettings settings, List<Task> tasks) {
    this(inputs, settings, tasks, new EnumMap<>(Task.class));
  }

  private Heads(
      RankerInputs inputs, RankerSettings settings, List<Task> tasks, Map<Task, Head> stored) {
    this.inputs = inputs;
    this.settings = settings;
    this.tasks = List.copyOf(tasks);
    this.stored = stored;
  }

  /** These heads, with the wanted ones trained and stored from now on. */
  public Heads trained(Predicate<Task> wanted, Progress progress) {
    List<Task> now = tasks.stream().filter(wanted).toList();
    Map<Task, Head> more = stored();
    // The first head takes about twice as long as each other.
    double whole = now.size() + 1;
    for (int t = 0; t < now.size(); t++) {
      Task task = now.get(t);
      get(task, progress.part(t == 0 ? 0 : (t + 1) / whole, (t + 2) / whole))
          .ifPresent(head -> more.put(task, head));
    }
    return new Heads(inputs, settings, tasks, more);
  }

  /** The head for a task, if the inputs allow one. */
  public synchronized Optional<Head> get(Task task, Progress progress) {
    if (stored.containsKey(task) || !tasks.contains(task)) {
      return Optional.ofNullable(stored.get(task));
    }
    return onDemand.computeIfAbsent(
        task, key -> Training.head(inputs, task, settings, stream(task), progress));
  }

  private SplittableRandom stream(Task task) {
    SplittableRandom source = new SplittableRandom(settings.seed());
    for (int earlier = tasks.indexOf(task); earlier > 0; earlier--) {
      source.split();
    }
    return source.split();
  }

  /** How many scores a head gives each pair. */
  public int members() {
    return 2 * settings.members();
  }

  public Map<Task, Head> stored() {
    return new EnumMap<>(stored);
  }

  public Fields fields() {
    Fields fields = new Fields().putTexts("tasks", tasks.stream().map(Task::name).toList());
    stored.forEach((task, head) -> fields.put(task.name(), head.fields()));
    return fields;
  }

  public static Heads from(Fields fields, RankerInputs inputs, RankerSettings settings) {
    Map<Task, Head> stored = new EnumMap<>(Task.class);
    for (Task task : Task.values()) {
      if (fields.has(task.name())) {
        stored.put(task, Head.from(fields.part(task.name())));
      }
    }
    List<Task> tasks =
        fields.has("tasks")
            ? fields.texts("tasks").stream().map(Task::valueOf).toList()
            : List.copyOf(stored.keySet());
    return new Heads(inputs, settings, tasks, stored);
  }
}
