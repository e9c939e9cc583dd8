/**
 * The heads that learn from biology. The chance of a first link is that of the lncRNA being taken
 * up at all, times that of its being for this disease. The first does not depend on the disease,
 * and the second is linear, which is what lets the whole genome be ranked for every disease.
 */
package org.lnclink.model.ranker.biology;
