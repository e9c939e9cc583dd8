/** What every stage needs while it runs: progress, threads, the memory guard and messages. */
package org.lnclink.runtime;
