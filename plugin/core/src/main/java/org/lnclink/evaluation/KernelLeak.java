package org.lnclink.evaluation;

import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.provenance.Sketch;
import org.lnclink.runtime.InputException;
import org.lnclink.similarity.LinkKernels;
import org.lnclink.split.Fold;

/** Refuses a similarity that came as plain numbers, and holds a kernel of a fold's hidden links. */
final class KernelLeak {
  private KernelLeak() {}

  static void refuse(Sketch sketch, Fold fold, String model) {
    Network training = fold.training();
    Cells all = fold.published().excluded().union(fold.published().hidden());
    LinkKernels.find(sketch, training, all, training.cells())
        .ifPresent(
            kernel -> {
              throw InputException.of(
                  "Leak: %s, behind %s, holds the %s similarity of the links, the test links of fold %s among them. Give only a similarity that has seen no links, such as the semantic one: models compute the others from each fold's training links. To reproduce a published table, choose the published protocol (--published-protocol, or in Evaluation), which marks every result as leaky.",
                  sketch.what(), model, kernel, fold.name());
            });
  }
}
