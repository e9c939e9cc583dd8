package org.lnclink.math.linalg;

import com.sun.jna.Function;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import org.apache.commons.lang3.SystemUtils;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.openblas.global.openblas;
import org.bytedeco.openblas.global.openblas_nolapack;
import org.jspecify.annotations.Nullable;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.nd4j.linalg.factory.Nd4j;

/**
 * The one place that starts the native libraries. OpenBLAS starts alone for matrix products, and
 * the rest of ND4J, which takes ten times as long, only for Deeplearning4j.
 */
public final class Natives {
  /** Names the folder that the libraries are unpacked to, so that releases never mix. */
  public static final String VERSION = "nd4j-1.0.0-M2.1-openblas-0.3.28-1.5.11-linux-0.3.23";

  public static final String FOLDER_PROPERTY = "lnclink.natives";

  /** ND4J raises the number of BLAS threads as it starts, so nothing may compute meanwhile. */
  private static final ReadWriteLock BLAS_THREADS = new ReentrantReadWriteLock();

  /** Only a library's first failure says why, and none loads after it. */
  private static final Map<String, Throwable> FAILURES = new HashMap<>();

  private static volatile boolean blasStarted;
  private static volatile boolean lapackStarted;
  private static volatile boolean nd4jStarted;

  private Natives() {}

  /** Runs work that calls OpenBLAS, which computes on the caller's thread alone. */
  public static void withBlas(Runnable work) {
    if (!blasStarted) {
      startApart(Natives::startBlas, Progress.NONE);
    }
    BLAS_THREADS.readLock().lock();
    try {
      work.run();
    } finally {
      BLAS_THREADS.readLock().unlock();
    }
  }

  /** Runs work that calls LAPACK, which computes on the caller's thread alone. */
  public static void withLapack(Runnable work) {
    if (!lapackStarted) {
      startApart(Natives::startLapack, Progress.NONE);
    }
    withBlas(work);
  }

  /** Runs work that calls ND4J, which computes on the caller's thread alone. */
  public static <T> T withNd4j(Progress progress, Supplier<T> work) {
    if (!nd4jStarted) {
      startApart(Natives::startLapack, progress);
      startApart(Natives::startNd4j, progress);
    }
    return withOurLoader(work);
  }

  /**
   * Starts a library on a thread of its own. Unpacking takes seconds that a cancelled stage should
   * not wait for, and KNIME cancels by interrupting, which would break the unpacking for good.
   */
  private static void startApart(Runnable start, Progress progress) {
    CompletableFuture<Boolean> started =
        CompletableFuture.runAsync(start, work -> new Thread(work, "lnclink-natives").start())
            .thenApply(done -> true);
    try {
      while (!started.copy().completeOnTimeout(false, 50, TimeUnit.MILLISECONDS).join()) {
        progress.check();
      }
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    }
  }

  private static synchronized void startBlas() {
    if (blasStarted) {
      return;
    }
    // JavaCPP would otherwise limit the whole process, KNIME included, to four times the heap.
    load(
        "OpenBLAS",
        Map.of(
            "org.bytedeco.javacpp.cachedir", folder().toString(),
            "org.bytedeco.javacpp.maxPhysicalBytes", "0",
            "org.bytedeco.javacpp.maxBytes", "0"),
        () -> {
          Pointer.maxPhysicalBytes();
          Loader.load(openblas_nolapack.class);
          openblas_nolapack.blas_set_num_threads(1);
        });
    blasStarted = true;
  }

  /**
   * JavaCPP's limit reaches only the first OpenBLAS of the process. Linux and macOS bind every
   * caller to that one, but Windows binds by file name, so LAPACK runs in a second copy.
   */
  private static synchronized void startLapack() {
    if (lapackStarted) {
      return;
    }
    startBlas();
    load(
        "LAPACK",
        Map.of(),
        () -> {
          Loader.load(openblas.class);
          if (SystemUtils.IS_OS_WINDOWS) {
            Function.getFunction("libopenblas", "openblas_set_num_threads")
                .invokeVoid(new Object[] {1});
          }
        });
    lapackStarted = true;
  }

  private static synchronized void startNd4j() {
    if (nd4jStarted) {
      return;
    }
    load(
        "ND4J",
        Map.of("org.nd4j.log.initialization", "false", "org.nd4j.avx.ignore", "true"),
        () -> {
          BLAS_THREADS.writeLock().lock();
          try {
            Nd4j.factory().blas().setMaxThreads(1);
          } finally {
            BLAS_THREADS.writeLock().unlock();
          }
          Nd4j.getEnvironment().setMaxThreads(1);
          Nd4j.getEnvironment().setMaxMasterThreads(1);
          Nd4j.getMemoryManager().togglePeriodicGc(false);
        });
    nd4jStarted = true;
  }

  public static Path folder() {
    String home = Path.of(System.getProperty("user.home"), ".lnclink").toString();
    return Path.of(System.getProperty(FOLDER_PROPERTY, home), VERSION);
  }

  /**
   * The libraries read their system properties once, and our copy of their classes is private. So
   * the properties are set only while they load, and other extensions keep their own.
   */
  private static void load(String library, Map<String, String> properties, Runnable start) {
    if (FAILURES.containsKey(library)) {
      throw failure(library, FAILURES.get(library));
    }
    Map<String, @Nullable String> before = new HashMap<>();
    properties.forEach((key, value) -> before.put(key, System.setProperty(key, value)));
    try {
      withOurLoader(
          () -> {
            start.run();
            return true;
          });
    } catch (LinkageError | RuntimeException e) {
      FAILURES.put(library, e);
      throw failure(library, e);
    } finally {
      before.forEach(
          (key, value) -> {
            if (value == null) {
              System.clearProperty(key);
            } else {
              System.setProperty(key, value);
            }
          });
    }
  }

  private static InputException failure(String library, Throwable thrown) {
    return new InputException(
        library
            + ", a native library for linear algebra, could not be loaded on "
            + System.getProperty("os.name")
            + " "
            + System.getProperty("os.arch")
            + ". "
            + LoadFailure.need(thrown, folder(), FOLDER_PROPERTY).map(need -> need + " ").orElse("")
            + LoadFailure.cause(thrown),
        thrown);
  }

  /** ND4J finds its backend through the context class loader, which under OSGi is not ours. */
  private static <T> T withOurLoader(Supplier<T> work) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(Natives.class.getClassLoader());
    try {
      return work.get();
    } finally {
      thread.setContextClassLoader(before);
    }
  }
}
