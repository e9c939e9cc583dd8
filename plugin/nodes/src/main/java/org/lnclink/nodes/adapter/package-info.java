/** Turns a StageNode into a KNIME node: its ports, tables, progress, messages, dialog and view. */
package org.lnclink.nodes.adapter;
