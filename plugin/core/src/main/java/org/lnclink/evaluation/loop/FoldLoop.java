package org.lnclink.evaluation.loop;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Warning;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Fold;
import org.lnclink.split.FoldList;
import org.lnclink.split.Partitioner;

/** Splits a Network once, and holds out one fold at a time. */
public final class FoldLoop {
  private final LoopStartSettings settings;
  private final FoldList folds;
  private final List<Warning> ofSplit;

  /**
   * @param given the user's own folds, or null to draw them
   */
  public FoldLoop(
      Network network, @Nullable Table given, LoopStartSettings settings, Progress progress) {
    this.settings = settings;
    if (given == null) {
      Partitioner.Result drawn = Partitioner.partition(network, settings.partitioner(), progress);
      ofSplit = drawn.provenance().last().raised();
      folds = new FoldList(network, drawn.table(), null, progress);
    } else {
      ofSplit = List.of();
      folds = new FoldList(network, given, null, progress);
    }
  }

  public int size() {
    return folds.names().size();
  }

  public Fold fold(int k, Progress progress) {
    return folds.holdOut(k, null, settings.holdOut(), progress);
  }

  /** What made one of the folds, with the warnings of both the split and the holding out. */
  public Provenance provenance(Fold fold) {
    Provenance.Builder made = Provenance.of(settings).read(fold.provenance());
    ofSplit.forEach(made::warn);
    fold.provenance().last().raised().forEach(made::warn);
    return made.build();
  }
}
