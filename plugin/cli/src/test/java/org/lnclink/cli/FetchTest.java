package org.lnclink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lnclink.io.source.Cache;
import org.lnclink.io.source.PublicSource;

class FetchTest extends CommandTest {
  private static final String OBO = "format-version: 1.2\n\n[Term]\nid: X:1\nname: glioma\n";

  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final Queue<String> answers = new ConcurrentLinkedQueue<>();
  private HttpServer server;

  /** The mirror of every source is on the loopback address, so no publisher is reached. */
  @BeforeEach
  void start() throws IOException {
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.add(exchange.getRequestURI().toString());
          exchange.sendResponseHeaders(answers.isEmpty() ? 404 : 200, 0);
          exchange
              .getResponseBody()
              .write(Objects.toString(answers.poll(), "").getBytes(StandardCharsets.UTF_8));
          exchange.close();
        });
    server.start();
    System.setProperty(PublicSource.MIRROR_PROPERTY, url(""));
    System.setProperty(Cache.FOLDER_PROPERTY, folder.resolve("downloads").toString());
  }

  @AfterEach
  void stop() {
    server.stop(0);
    System.clearProperty(PublicSource.MIRROR_PROPERTY);
    System.clearProperty(Cache.FOLDER_PROPERTY);
  }

  private String url(String path) {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + path;
  }

  @Test
  void aSourceStandsForAFileAndThePageSaysWhereItCameFrom() {
    answers.addAll(List.of("lncrna,disease\nH19,glioma\nMEG3,gout\n", OBO));
    String inputs = " --associations source:" + url("a.csv") + " --ontology source:doid";
    assertThat(run("inspect" + inputs)).as(said).isZero();
    assertThat(said)
        .contains(
            "links\t2\n",
            "diseases_in_ontology\t1\n",
            "rows_read\t2\n",
            "Disease Ontology: CC0 1.0. Cite Schriml");
    assertThat(run("predict --model degree --out ~out" + inputs)).as(said).isZero();
    assertThat(folder.resolve("out/report.html")).content().contains("/doid.obo on 20");
    assertThat(requests).containsExactly("/a.csv", "/doid.obo");
  }

  @Test
  void fetchListsDownloadsAndSaysWhatChanged() {
    answers.addAll(List.of(OBO, OBO + "\n"));
    assertThat(run("fetch")).isZero();
    assertThat(said).contains("\nmondo\tMondo\tontology\tno\t");
    assertThat(run("fetch mondo")).isZero();
    assertThat(said).contains("mondo.obo\t" + url("mondo.obo"), "CC BY 4.0");
    assertThat(run("fetch --again mondo")).isZero();
    assertThat(said).contains("it has changed since");
    assertThat(run("fetch")).isZero();
    assertThat(said).contains("\nmondo\tMondo\tontology\t20");
    assertThat(requests).hasSize(2);
  }

  @Test
  void aLineWithAMistakeDownloadsNothing() {
    for (String line :
        new String[] {
          "inspect --ontology source:doid --associations source:nothing",
          "inspect --ontology source:doid --typo",
          "inspect --associations " + url("a.csv"),
          "similarity semantic --out source:doid",
          "fetch doid nothing"
        }) {
      assertThat(run(line)).as(line).isEqualTo(2);
      assertThat(said.lines()).hasSize(1);
    }
    assertThat(run("inspect --ontology source:doid --help")).isZero();
    assertThat(requests).isEmpty();
    assertThat(run("inspect --associations source:hmdd")).isEqualTo(2);
    assertThat(said).contains("lnclink: " + url("alldata_v4.txt") + " could not be downloaded");
  }
}
