package org.lnclink.model.ranker;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.lnclink.elements.Fields;
import org.lnclink.runtime.Progress;

/** A model's heads, each trained when it is first needed. It is the same head whenever that is. */
final class Heads {
  private final Map<Task, Function<Progress, Optional<Head>>> waiting = new EnumMap<>(Task.class);
  private final Map<Task, Head> trained = new EnumMap<>(Task.class);

  synchronized void plan(Task task, Function<Progress, Optional<Head>> training) {
    waiting.put(task, training);
  }

  /** Whether there is a head for this task, once any that was planned has been trained. */
  synchronized boolean prepare(Task task, Progress progress) {
    Function<Progress, Optional<Head>> training = waiting.get(task);
    if (training != null) {
      training.apply(progress).ifPresent(head -> trained.put(task, head));
      waiting.remove(task);
    }
    return trained.containsKey(task);
  }

  /** Those that have been trained so far. */
  synchronized Map<Task, Head> trained() {
    return new EnumMap<>(trained);
  }

  Fields fields() {
    for (Task task : Task.values()) {
      prepare(task, Progress.NONE);
    }
    Fields fields = new Fields();
    trained().forEach((task, head) -> fields.put(task.name(), head.fields()));
    return fields;
  }

  static Heads from(Fields fields) {
    Heads heads = new Heads();
    for (Task task : Task.values()) {
      if (fields.has(task.name())) {
        heads.trained.put(task, Head.from(fields.part(task.name())));
      }
    }
    return heads;
  }
}
