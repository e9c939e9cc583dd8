/** The tables of link-free biology, joined to each other and to a network by name. */
package org.lnclink.model.biology;
