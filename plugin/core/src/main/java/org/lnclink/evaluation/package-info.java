/** Splits, folds, metrics and the leak check. */
package org.lnclink.evaluation;
