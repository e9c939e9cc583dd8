package org.lnclink.report.page;

import org.lnclink.runtime.Words;

/** A key figure at the top of a page. */
record Tile(String what, String value) {
  Tile(String what, long count) {
    this(what, Words.format("%,d", count));
  }
}
