/** The features that each table of biology supplies. None reads a gene's names. */
package org.lnclink.model.ranker.source.biology;
