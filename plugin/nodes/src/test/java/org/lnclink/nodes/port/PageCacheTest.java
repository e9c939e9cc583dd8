package org.lnclink.nodes.port;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PageCacheTest {
  @Test
  void aPageIsMadeOnceForEachExecution() {
    PageCache cache = new PageCache();
    Object first = new Object();
    Iterator<String> pages = List.of("one", "two").iterator();
    assertThat(
            Stream.of(first, first, new Object(), first)
                .map(port -> cache.data(port, pages::next).get("html")))
        .containsExactly("one", "one", "two", "one");
  }
}
