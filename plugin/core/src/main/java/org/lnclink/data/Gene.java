package org.lnclink.data;

import java.util.List;

/**
 * The names of one gene.
 *
 * @param symbol its official symbol, or empty text
 * @param ensemblId without a version, or empty text
 * @param coding whether it is known to code for a protein
 */
public record Gene(
    String symbol,
    String ensemblId,
    boolean coding,
    List<String> formerSymbols,
    List<String> aliases) {
  /** Its symbol, or else its id. */
  public String name() {
    return symbol.isEmpty() ? ensemblId : symbol;
  }
}
