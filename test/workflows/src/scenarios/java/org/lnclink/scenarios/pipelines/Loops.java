package org.lnclink.scenarios.pipelines;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.lnclink.scenarios.KnimeNodes;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/**
 * Trains each model fifty times in a loop, and compares memory after the tenth and the last time.
 * Needs Linux, and a heap of a fixed size that is touched at start, so that the process can only
 * grow outside it.
 */
public final class Loops implements Scenario {
  private static final int ITERATIONS = 50;
  private static final int WARM = 10;

  /** In megabytes. The just-in-time compiler alone takes some tens. */
  private static final long PROCESS_GROWTH = 80;

  private static final long HEAP_GROWTH = 10;

  private record Megabytes(long process, long liveHeap) {
    /** The process is read first, because a collection would free native buffers that pile up. */
    static Megabytes now() {
      try (var status = Files.lines(Path.of("/proc/self/status"))) {
        String resident = status.filter(line -> line.startsWith("VmRSS")).findFirst().orElseThrow();
        System.gc();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        return new Megabytes(Long.parseLong(resident.replaceAll("\\D", "")) >> 10, heap >> 20);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    Options options = new Options(arguments);
    for (String model : options.models()) {
      try (Workflow workflow = Workflow.create(folder.resolve(model))) {
        Chain chain = new Chain(workflow, options);
        Node start =
            chain
                .add(KnimeNodes.COUNTING_LOOP_START, "loop", chain.records())
                .set("loops", ITERATIONS);
        Node ranker = chain.candidates(chain.learner(model, chain.network(start.out())));
        Node end = workflow.add(KnimeNodes.LOOP_END, ranker.out()).set("addIterationColumn", false);
        Map<Integer, Megabytes> memory = watch(ranker);
        workflow.execute();

        Megabytes warm = memory.get(WARM);
        Megabytes last = memory.get(ITERATIONS);
        String result =
            "%s: %s after %d, %s after %d".formatted(model, warm, WARM, last, ITERATIONS);
        System.out.println(result);
        assertThat(last.process() - warm.process()).as(result).isLessThan(PROCESS_GROWTH);
        assertThat(last.liveHeap() - warm.liveHeap()).as(result).isLessThan(HEAP_GROWTH);
        assertThat(end.out().rows().stream().distinct().toList()).isEqualTo(ranker.out().rows());
      }
    }
  }

  private static Map<Integer, Megabytes> watch(Node node) {
    Map<Integer, Megabytes> memory = new ConcurrentHashMap<>();
    AtomicInteger done = new AtomicInteger();
    node.container()
        .addNodeStateChangeListener(
            event -> {
              if (node.isExecuted()) {
                int iteration = done.incrementAndGet();
                if (iteration == WARM || iteration == ITERATIONS) {
                  memory.put(iteration, Megabytes.now());
                }
              }
            });
    return memory;
  }
}
