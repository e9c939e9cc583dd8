/** Where a score stands in its list, and where a candidate stands in lists in general. */
package org.lnclink.model.rank;
