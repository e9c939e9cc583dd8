/** Measuring models on folds, behind the leak check. */
package org.lnclink.evaluation;
