/** What the Link Ranker reads. Each source has a package, and supplies its own features. */
package org.lnclink.model.ranker.source;
