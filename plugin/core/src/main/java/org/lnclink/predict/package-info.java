/** Which pairs to score, their scores, their order and their reasons. */
package org.lnclink.predict;
