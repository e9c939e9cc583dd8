/** Tables of link-free biology, as their publishers lay them out, into values. */
package org.lnclink.io.biology;
