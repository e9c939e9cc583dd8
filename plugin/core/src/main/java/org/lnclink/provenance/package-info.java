/** Typed records of where a value came from, and of the links that it has seen. */
package org.lnclink.provenance;
