/** What a node declares and does, in core's types alone. The adapter package shows it to KNIME. */
package org.lnclink.nodes.stage;
