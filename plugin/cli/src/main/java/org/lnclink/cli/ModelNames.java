package org.lnclink.cli;

import java.util.Iterator;
import org.lnclink.pipeline.Models;

/** The models' names, for the help of --model. */
final class ModelNames implements Iterable<String> {
  @Override
  public Iterator<String> iterator() {
    return Models.names().iterator();
  }
}
