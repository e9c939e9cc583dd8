/** Typed settings. Flags, dialogs and the node reference are all made from them. */
package org.lnclink.settings;
