/** Facts about a candidate that a biologist can check. */
package org.lnclink.predict.reason;
