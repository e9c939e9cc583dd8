/** The registry of models and settings, and a user's inputs put through the stages. */
package org.lnclink.pipeline;
