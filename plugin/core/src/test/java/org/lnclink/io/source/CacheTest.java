package org.lnclink.io.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.LocalServer.bytes;
import static org.lnclink.testing.LocalServer.status;
import static org.lnclink.testing.LocalServer.text;

import com.sun.net.httpserver.HttpHandler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lnclink.data.Network;
import org.lnclink.io.table.TableFiles;
import org.lnclink.provenance.Retrieval;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.testing.LocalServer;
import org.lnclink.testing.Stored;
import org.lnclink.testing.Texts;

class CacheTest {
  private static final String LINKS = "lncrna,disease\nH19,glioma\n";
  private static final Download QUICK = new Download(Duration.ZERO, Duration.ofMinutes(1));
  private static final HttpHandler CUT_SHORT =
      exchange -> {
        exchange.sendResponseHeaders(200, 1000);
        exchange.getResponseBody().write(LINKS.getBytes(UTF_8));
        exchange.getResponseBody().flush();
      };
  private static final HttpHandler STALLING =
      exchange -> {
        CUT_SHORT.handle(exchange);
        while (!Thread.currentThread().isInterrupted()) {
          LockSupport.park();
        }
      };

  @TempDir Path folder;
  private LocalServer server;

  @BeforeEach
  void start() throws IOException {
    server = new LocalServer();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private Path get(String source, boolean again) {
    return new Cache(folder).get(Address.of(source), again, QUICK, Progress.NONE);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).toList();
    }
  }

  @Test
  void aFileIsDownloadedOnceAndKnowsItsAddressDateAndHash() {
    server.answer(
        exchange -> {
          exchange.getResponseHeaders().add("Location", server.url("moved"));
          exchange.sendResponseHeaders(302, -1);
        },
        text(LINKS));
    String url = server.url("my%20links.csv?key=secret");
    Path file = get(url, false);
    assertThat(get(url, false)).isEqualTo(file).hasFileName("my_links.csv").hasContent(LINKS);
    assertThat(server.requests()).containsExactly("/my%20links.csv?key=secret", "/moved");

    Network network =
        Stored.copy(Texts.build(List.of(TableFiles.read(file))).network(), Network.class);
    Retrieval got = network.provenance().last().sources().get(0).retrieval().orElseThrow();
    assertThat(got.address()).startsWith(server.url("my%20links.csv")).doesNotContain("secret");
    assertThat(got.date()).matches("\\d{4}-\\d\\d-\\d\\d");
    assertThat(got.sha256()).isEqualTo(DigestUtils.sha256Hex(LINKS));
  }

  @Test
  void aPassingFaultIsTriedAgainAndALastingOneIsNot() {
    server.answer(status(503), CUT_SHORT, text(LINKS));
    assertThat(get(server.url("a.csv"), false)).hasContent(LINKS);
    server.answer(status(404));
    assertThatThrownBy(() -> get("doid", false))
        .hasMessageContainingAll("status 404", "by hand from https://disease-ontology.org/");
    assertThat(server.requests()).containsExactly("/doid.obo");
  }

  @Test
  void nothingBrokenEntersTheCache() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(LINKS.repeat(9).getBytes(UTF_8));
    }
    byte[] half = Arrays.copyOf(packed.toByteArray(), packed.size() - 6);
    for (HttpHandler answer :
        List.of(
            CUT_SHORT,
            status(500),
            status(403),
            status(200),
            bytes(half),
            text("PK\3\4 and no more"),
            text("\uFEFF\n<!DOCTYPE html><p>lncrna,disease"),
            text("<?xml version='1.0'?><Error>NoSuchKey</Error>"),
            text("{\"error\": 1}"))) {
      server.answer(answer);
      assertThatThrownBy(() -> get(server.url("a.csv"), false))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("Nothing was kept");
    }
    server.answer(text("Service unavailable"));
    for (String source : List.of("hgnc", server.url("a.xlsx"))) {
      assertThatThrownBy(() -> get(source, false)).hasMessageContaining("not that kind of file");
    }
    assertThat(files()).isEmpty();
  }

  @Test
  void aFailureToDownloadAgainLeavesTheCopy() {
    server.answer(text(LINKS), status(500));
    Path file = get(server.url("a.csv"), false);
    assertThatThrownBy(() -> get(server.url("a.csv"), true)).hasMessageContaining("in 3 tries");
    assertThat(get(server.url("a.csv"), false)).isEqualTo(file).hasContent(LINKS);
  }

  @Test
  void aStalledDownloadCanBeCancelledAndElseEnds() throws IOException {
    server.answer(STALLING);
    Address address = Address.of(server.url("a.csv"));
    Progress untilSomethingCame =
        new Progress() {
          private volatile boolean came;

          @Override
          public void show(double fraction, String message) {
            came = fraction > 0;
          }

          @Override
          public boolean cancelled() {
            return came;
          }
        };
    assertThatThrownBy(() -> new Cache(folder).get(address, false, QUICK, untilSomethingCame))
        .isInstanceOf(CancellationException.class);
    assertThatThrownBy(
            () ->
                new Cache(folder)
                    .get(
                        address,
                        false,
                        new Download(Duration.ZERO, Duration.ofMillis(100)),
                        Progress.NONE))
        .hasMessageContaining("sends nothing");
    assertThat(files()).isEmpty();
  }

  @Test
  void badAddressesAndAnUnusableFolderAreRefusedBeforeAnyRequest() throws IOException {
    assertThatThrownBy(() -> get("dooid", false))
        .hasMessageContaining("one of: lncrnadisease, hmdd, doid");
    assertThatThrownBy(() -> get("Lnc2Cancer", false)).hasMessageContaining("by hand");
    assertThatThrownBy(() -> get(server.url("a").replace("//", "//me:secret@"), false))
        .hasMessageContaining("no password")
        .hasMessageNotContaining("secret");
    Cache blocked = new Cache(Files.createFile(folder.resolve("file")).resolve("downloads"));
    assertThatThrownBy(() -> blocked.get(Address.of("doid"), false, QUICK, Progress.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("-Dlnclink.downloads");
    assertThat(server.requests()).isEmpty();
  }

  /** Only the choice is tested: no connection is made. */
  @Test
  void theProxyIsJavasOrElseTheEnvironments() {
    Map<String, String> environment =
        Map.of(
            "HTTPS_PROXY", "http://proxy.invalid:3128/", "no_proxy", ".lab.invalid, other.invalid");
    Proxies proxies = new Proxies(environment, null);
    URI outside = URI.create("https://data.invalid/a");
    assertThat(proxies.select(outside).get(0).address())
        .isEqualTo(InetSocketAddress.createUnresolved("proxy.invalid", 3128));
    for (String direct :
        List.of(
            "http://data.invalid/a",
            "https://files.lab.invalid/a",
            "https://other.invalid/a",
            "https://localhost/a")) {
      assertThat(proxies.select(URI.create(direct))).containsExactly(Proxy.NO_PROXY);
    }
    InetSocketAddress set = InetSocketAddress.createUnresolved("knime.invalid", 8080);
    assertThat(new Proxies(environment, ProxySelector.of(set)).select(outside).get(0).address())
        .isEqualTo(set);
  }
}
