/**
 * What the generated dialogs are made of: how a field is stored, and what fills and explains it.
 */
package org.lnclink.nodes.form;
