/**
 * The immutable values that flow between stages, and the few things every stage needs: settings,
 * progress and worker threads. Arrays handed to or returned by a value are shared, not copied, and
 * must not be changed.
 */
package org.lnclink.data;
