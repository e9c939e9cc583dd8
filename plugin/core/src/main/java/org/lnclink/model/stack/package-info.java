/** MAGCNSE's classifier: tree learners over pairs of embeddings, under a logistic regression. */
package org.lnclink.model.stack;
