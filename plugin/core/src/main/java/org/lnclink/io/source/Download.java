package org.lnclink.io.source;

import java.io.IOException;
import java.net.Authenticator;
import java.net.ProxySelector;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.lnclink.provenance.Version;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;

/**
 * Gets one file over HTTP, and tries again where the fault may pass.
 *
 * @param pause the wait before the second try; it doubles for the third
 * @param silence how long a server may send nothing
 */
public record Download(Duration pause, Duration silence) {
  public static final Download STANDARD =
      new Download(Duration.ofSeconds(2), Duration.ofSeconds(60));

  private static final int TRIES = 3;
  private static final long LARGEST = 2_000_000_000;
  private static final int TICK_MILLISECONDS = 50;

  /** Fills the file, or says why not. */
  void into(Path file, Address address, Progress progress) {
    HttpClient.Builder client =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .proxy(new Proxies(System.getenv(), ProxySelector.getDefault()));
    // KNIME gives the proxy's password through this.
    Optional.ofNullable(Authenticator.getDefault()).ifPresent(client::authenticator);
    for (int attempt = 1; ; attempt++) {
      try {
        once(client.build(), file, address, progress);
        Payloads.check(file, address);
        return;
      } catch (IOException e) {
        if (attempt == TRIES) {
          throw failure(
              address,
              ExceptionUtils.getRootCauseMessage(e).replaceFirst("^IOException: |: $", "")
                  + ", in "
                  + TRIES
                  + " tries");
        }
        long end = System.nanoTime() + pause.toNanos() * attempt;
        while (System.nanoTime() < end) {
          progress.report(0, "Waiting to try " + address.shown() + " again");
          isDone(new CompletableFuture<>());
        }
      }
    }
  }

  private void once(HttpClient client, Path file, Address address, Progress progress)
      throws IOException {
    AtomicLong length = new AtomicLong();
    Files.write(file, new byte[0]);
    CompletableFuture<HttpResponse<Path>> response =
        client.sendAsync(
            HttpRequest.newBuilder(address.uri())
                .header("User-Agent", "LncLink/" + Version.CURRENT)
                .build(),
            head -> {
              length.set(head.headers().firstValueAsLong("Content-Length").orElse(0));
              return HttpResponse.BodySubscribers.ofFile(file, StandardOpenOption.WRITE);
            });
    try {
      long size = 0;
      long heard = System.nanoTime();
      while (!isDone(response)) {
        heard = Files.size(file) > size ? System.nanoTime() : heard;
        size = Files.size(file);
        progress.report(
            length.get() == 0 ? 0 : Math.min(1, size / (double) length.get()),
            Words.format("Downloading %s: %.1f MB", address.fileName(), size / 1e6));
        if (Math.max(size, length.get()) > LARGEST) {
          throw failure(address, "it is larger than 2 GB");
        } else if (System.nanoTime() - heard > silence.toNanos()) {
          throw new IOException("the server sends nothing");
        }
      }
      int status = response.join().statusCode();
      if (status >= 500 || status == 408 || status == 429) {
        throw new IOException("the server answers with status " + status);
      } else if (status != 200) {
        throw failure(address, "the server answers with status " + status);
      }
    } catch (CompletionException e) {
      throw new IOException(e.getCause());
    } finally {
      response.cancel(true);
    }
  }

  /**
   * Waits a moment for it, without heeding an interrupt: cancelling is the progress's to report.
   */
  private static boolean isDone(CompletableFuture<?> work) {
    return work.handle((result, fault) -> true)
        .completeOnTimeout(false, TICK_MILLISECONDS, TimeUnit.MILLISECONDS)
        .join();
  }

  static InputException failure(Address address, String cause) {
    return InputException.of(
        "%s could not be downloaded: %s. Nothing was kept.%s",
        address.shown(),
        cause,
        address
            .source()
            .map(source -> " Get it by hand from " + source.page() + " and give the file.")
            .orElse(""));
  }
}
