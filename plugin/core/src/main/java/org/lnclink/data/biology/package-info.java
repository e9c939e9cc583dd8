/** Biology that has seen no link. Each value keeps the gene names or ids of its own table. */
package org.lnclink.data.biology;
