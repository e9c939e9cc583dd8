package org.lnclink.data.biology;

import org.lnclink.provenance.Value;

/** One table of link-free biology. */
public interface BiologyValue extends Value {
  /** What pages and importance tables call it, such as its file's name. */
  String title();
}
