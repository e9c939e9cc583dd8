package org.lnclink.nodes.stage;

/**
 * The fields of a node's dialog. The build generates one implementation for each of core's settings
 * records, in {@code org.lnclink.nodes.dialog}.
 */
public interface Dialog<S extends Record> {
  /** The settings that the fields hold; an InputException if they are not valid. */
  S settings();
}
