/**
 * The port types: core's values as KNIME carries, saves and loads them. Class names are permanent.
 */
package org.lnclink.nodes.port;
