/** Folds: which links are hidden, and which pairs they stand against. */
package org.lnclink.split;
