/** Public data, downloaded from its publishers when a user names it. */
package org.lnclink.io.source;
