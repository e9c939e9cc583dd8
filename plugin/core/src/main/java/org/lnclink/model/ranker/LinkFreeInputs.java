package org.lnclink.model.ranker;

import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Cells;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Sketch;
import org.lnclink.runtime.InputException;
import org.lnclink.similarity.LinkKernels;

/** Refuses similarities that would give away the links that the Link Ranker hides from itself. */
final class LinkFreeInputs {
  private LinkFreeInputs() {}

  static void require(Similarity similarity, Network network) {
    Provenance made = similarity.provenance();
    if (!made.seen().isEmpty()) {
      throw refusal(
          "the "
              + similarity.view()
              + " similarity has seen links (in "
              + made.seen().get(0).stage()
              + ")");
    }
    // In a fold it is for Evaluation to judge, which knows the hidden links and the protocol.
    if (network.provenance().latest(Network.IN_FOLD).isEmpty()) {
      Cells links = network.cells();
      for (Sketch sketch : made.sketches()) {
        LinkKernels.find(sketch, network, links, Cells.none(links.rows(), links.columns()))
            .ifPresent(
                kernel -> {
                  throw refusal(
                      sketch.what() + " holds the " + kernel + " similarity of the links");
                });
      }
    }
  }

  private static InputException refusal(String fault) {
    return InputException.of(
        "Link Ranker: %s, so it would give away the links that training hides. Disconnect it, or leave out its flag: the Link Ranker computes its own features from links.",
        fault);
  }
}
