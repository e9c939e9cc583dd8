/** The simple models that every result is held against. */
package org.lnclink.model.baseline;
