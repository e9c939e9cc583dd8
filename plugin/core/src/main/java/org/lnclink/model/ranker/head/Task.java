package org.lnclink.model.ranker.head;

/**
 * What a head learns to find. The names are stored. All but the first have few independent examples
 * (some hundred names, or one history), so they are held back more.
 */
public enum Task {
  MISSING("missing links", Integer.MAX_VALUE, new Restraint(12, 100, 8, 0.1, 0.3)),
  LATER("later links", 10, new Restraint(6, 300, 3, 0.3, 3)),
  NEW_DISEASE("new diseases", 20, new Restraint(16, 100, 8, 0.3, 3)),
  NEW_LNCRNA("new lncRNAs", 20, new Restraint(6, 300, 3, 0.3, 3));

  /**
   * How far a head's learners may fit their examples.
   *
   * @param totalRate the number of trees times their learning rate
   * @param decay the perceptrons' weight decay
   */
  record Restraint(int leaves, int rowsALeaf, double totalRate, double dropout, double decay) {}

  public final String title;
  final int mostRounds;
  final Restraint restraint;

  Task(String title, int mostRounds, Restraint restraint) {
    this.title = title;
    this.mostRounds = mostRounds;
    this.restraint = restraint;
  }
}
