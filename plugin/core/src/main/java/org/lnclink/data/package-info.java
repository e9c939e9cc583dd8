/**
 * The immutable values that flow between stages. Arrays handed to or returned by a value are
 * shared, not copied, and must not be changed.
 */
package org.lnclink.data;
