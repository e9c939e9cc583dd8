package org.lnclink.testing;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.lnclink.io.source.PublicSource;

/**
 * A web server on the loopback address. While it runs it is the mirror of every public source, so
 * no test reaches a publisher.
 */
public final class LocalServer implements AutoCloseable {
  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private volatile List<HttpHandler> answers = List.of(status(404));

  public LocalServer() throws IOException {
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.setExecutor(threads);
    server.createContext(
        "/",
        exchange -> {
          requests.add(exchange.getRequestURI().toString());
          try (HttpExchange closed = exchange) {
            answers.get(Math.min(requests.size(), answers.size()) - 1).handle(closed);
          }
        });
    server.start();
    System.setProperty(PublicSource.MIRROR_PROPERTY, url(""));
  }

  /** Answers the next requests in this order, and all later ones as the last. */
  public void answer(HttpHandler... inOrder) {
    requests.clear();
    answers = List.of(inOrder);
  }

  public List<String> requests() {
    return requests;
  }

  public String url(String path) {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + path;
  }

  public static HttpHandler status(int status) {
    return exchange -> exchange.sendResponseHeaders(status, -1);
  }

  public static HttpHandler text(String text) {
    return bytes(text.getBytes(StandardCharsets.UTF_8));
  }

  public static HttpHandler bytes(byte[] bytes) {
    return exchange -> {
      exchange.sendResponseHeaders(200, bytes.length);
      exchange.getResponseBody().write(bytes);
    };
  }

  @Override
  public void close() {
    System.clearProperty(PublicSource.MIRROR_PROPERTY);
    server.stop(0);
    threads.shutdownNow();
  }
}
