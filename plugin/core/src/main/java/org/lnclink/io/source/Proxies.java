package org.lnclink.io.source;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The proxy that Java or KNIME is set to use, or else that of https_proxy and its like, which Java
 * ignores.
 */
final class Proxies extends ProxySelector {
  private static final List<Proxy> DIRECT = List.of(Proxy.NO_PROXY);

  private final Map<String, String> environment;
  private final @Nullable ProxySelector java;

  Proxies(Map<String, String> environment, @Nullable ProxySelector java) {
    this.environment = environment;
    this.java = java;
  }

  @Override
  public List<Proxy> select(URI uri) {
    List<Proxy> set = java == null ? DIRECT : java.select(uri);
    String proxy = variable(uri.getScheme() + "_proxy");
    String host = "." + uri.getHost().toLowerCase(Locale.ROOT);
    boolean exempt =
        Arrays.stream(
                ("localhost,127.0.0.1,[::1]," + variable("no_proxy"))
                    .toLowerCase(Locale.ROOT)
                    .split("[,\\s]+"))
            .anyMatch(
                name -> name.equals("*") || host.endsWith("." + name.replaceFirst("^\\*?\\.", "")));
    if (!set.equals(DIRECT) || proxy.isEmpty() || exempt) {
      return set;
    }
    URI at = URI.create(proxy.contains("://") ? proxy : "http://" + proxy);
    return List.of(
        new Proxy(
            Proxy.Type.HTTP,
            InetSocketAddress.createUnresolved(
                at.getHost(), at.getPort() < 0 ? 80 : at.getPort())));
  }

  private String variable(String name) {
    return environment.getOrDefault(
        name.toLowerCase(Locale.ROOT), environment.getOrDefault(name.toUpperCase(Locale.ROOT), ""));
  }

  @Override
  public void connectFailed(URI uri, SocketAddress proxy, IOException fault) {
    if (java != null) {
      java.connectFailed(uri, proxy, fault);
    }
  }
}
