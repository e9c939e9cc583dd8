/** Names, sets of pairs and plain fields: what both provenance and values are built of. */
package org.lnclink.elements;
