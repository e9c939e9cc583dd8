/** Choosing settings on inner folds of the training links. */
package org.lnclink.tuning;
