/** A cross-validation that a workflow drives fold by fold, training the models itself. */
package org.lnclink.evaluation.loop;
