package org.lnclink.split;

/** The rules that a fold is tested under. */
public enum Protocol {
  /** Only pairs that give nothing away are tested, and nothing behind a model may have seen one. */
  HELD_OUT,
  /** As the papers have it: every hidden link is tested, and features may have seen it. */
  LEAKY;

  public static Protocol of(boolean published) {
    return published ? LEAKY : HELD_OUT;
  }
}
