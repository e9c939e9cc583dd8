/** Rounds that hide links, and the learners that are fitted to them. */
package org.lnclink.model.ranker.head;
