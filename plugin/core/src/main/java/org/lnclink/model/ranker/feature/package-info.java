/** What a feature is, and the tables of links that several groups of features share. */
package org.lnclink.model.ranker.feature;
