/**
 * Matching names to ontology terms and gene symbols. A name matches one thing for a stated reason,
 * or it matches nothing and is listed with suggestions.
 */
package org.lnclink.names;
