/**
 * Files to tables and back. Every stage takes tables, because in KNIME its own readers open the
 * files; so it is the stages that find titles, headers and orientation.
 */
package org.lnclink.io.table;
