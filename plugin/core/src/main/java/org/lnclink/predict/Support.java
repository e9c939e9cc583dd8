package org.lnclink.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;

/**
 * The known links nearest to each candidate pair of one list: the lncRNA's diseases that are most
 * like this disease, and the disease's lncRNAs that are most like this lncRNA. They come from the
 * network and the ontology, not from inside the model. One thread uses it.
 */
final class Support {
  private static final int SHOWN = 3;

  /** Added to the cosine's denominator, so that one shared link does not look like a match. */
  private static final double SHRINKAGE = 2;

  private final Cells links;
  private final Side per;
  private final int owner;
  private final DiseaseRelations kinship;

  /** For each node of the owner's side, the owner's neighbours that it shares, by position. */
  private final int[] sharedStart;

  private final int[] shared;
  private final Map<String, String> texts = new HashMap<>();

  Support(Cells links, Side per, int owner, DiseaseRelations kinship) {
    this.links = links;
    this.per = per;
    this.owner = owner;
    this.kinship = kinship;
    int[] neighbours = links.neighbours(per)[owner];
    int[][] back = links.neighbours(per.other());
    sharedStart = new int[links.neighbours(per).length + 1];
    for (int neighbour : neighbours) {
      for (int peer : back[neighbour]) {
        sharedStart[peer]++;
      }
    }
    for (int peer = 1; peer < sharedStart.length; peer++) {
      sharedStart[peer] += sharedStart[peer - 1];
    }
    shared = new int[sharedStart[sharedStart.length - 1]];
    for (int k = 0; k < neighbours.length; k++) {
      for (int peer : back[neighbours[k]]) {
        shared[--sharedStart[peer]] = k;
      }
    }
  }

  /** A supporting node, and how many links it shares with the candidate's node of its side. */
  record Near(int node, int shared, boolean related) {}

  /** The supporting nodes of one side that a row shows, best first. */
  List<Near> shown(Side side, int candidate) {
    return nearest(side, candidate, SHOWN);
  }

  /** Each node with the reason. */
  String describe(Side side, List<Near> nodes) {
    StringJoiner text = new StringJoiner("; ");
    for (Near near : nodes) {
      String reason =
          near.shared() == 0
              ? "related"
              : near.shared() + (near.related() ? " shared, related" : " shared");
      text.add(kinship.name(side, near.node()) + " (" + reason + ")");
    }
    // Most rows of a long list repeat another's text, and then share its memory.
    return texts.computeIfAbsent(text.toString(), same -> same);
  }

  List<Near> nearest(Side side, int candidate, int most) {
    int[] peers = links.neighbours(per.other())[candidate];
    int[] nodes = side == per ? peers : links.neighbours(per)[owner];
    int[] counts = new int[nodes.length];
    for (int p = 0; p < peers.length; p++) {
      int from = sharedStart[peers[p]];
      int to = sharedStart[peers[p] + 1];
      if (side == per) {
        counts[p] = to - from;
      } else {
        for (int s = from; s < to; s++) {
          counts[shared[s]]++;
        }
      }
    }
    return nearest(side, side == per ? owner : candidate, nodes, counts, most);
  }

  private List<Near> nearest(Side side, int subject, int[] nodes, int[] counts, int most) {
    int[][] neighbours = links.neighbours(side);
    int[] best = new int[most + 1];
    double[] likeness = new double[most + 1];
    Arrays.fill(best, -1);
    for (int k = 0; k < nodes.length; k++) {
      double value = side == Side.DISEASE ? kinship.closeness(subject, nodes[k]) : 0;
      if (counts[k] > 0) {
        double size = Math.sqrt((double) neighbours[subject].length * neighbours[nodes[k]].length);
        value += counts[k] / (size + SHRINKAGE);
      }
      int place = most;
      for (; place > 0 && value > likeness[place - 1]; place--) {
        best[place] = best[place - 1];
        likeness[place] = likeness[place - 1];
      }
      best[place] = k;
      likeness[place] = value;
    }
    List<Near> found = new ArrayList<>();
    for (int place = 0; place < most && best[place] >= 0; place++) {
      int node = nodes[best[place]];
      found.add(
          new Near(
              node,
              counts[best[place]],
              side == Side.DISEASE && kinship.closeness(subject, node) > 0));
    }
    return found;
  }
}
