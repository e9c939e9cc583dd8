/** What a user looks at: scored pairs, ranked candidates, plots and self-contained pages. */
package org.lnclink.report;
