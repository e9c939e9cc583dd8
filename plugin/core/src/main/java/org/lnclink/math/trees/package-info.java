/**
 * One histogram tree learner for two classes, behind random forests, extra trees and two kinds of
 * boosting. Features are always given by column, as {@code columns[feature][row]}.
 */
package org.lnclink.math.trees;
