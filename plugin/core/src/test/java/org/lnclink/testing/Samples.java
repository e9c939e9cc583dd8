package org.lnclink.testing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.BiologyValue;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.Knowledge;
import org.lnclink.provenance.Provenance;

/** Small values for tests. */
public final class Samples {
  /** Models then run on the links alone. */
  public static final Knowledge NO_KNOWLEDGE = new Knowledge(null, null, null, Biology.NONE);

  private Samples() {}

  public static Provenance made() {
    return Provenance.of("Test").build();
  }

  /** The names prefix0, prefix1 and so on. */
  public static Names names(String prefix, int count) {
    return Names.of(IntStream.range(0, count).mapToObj(i -> prefix + i).toList());
  }

  /** A network from rows such as "101", with lncRNAs L0, L1, … and diseases D0, D1, …. */
  public static Network matrix(String... rows) {
    Cells.Builder cells = Cells.builder(rows.length, rows[0].length());
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j < rows[i].length(); j++) {
        if (rows[i].charAt(j) == '1') {
          cells.add(i, j);
        }
      }
    }
    return network(cells.build());
  }

  /** A network from links such as "H19~colon cancer". */
  public static Network links(String... pairs) {
    Set<String> lncrnas = new LinkedHashSet<>();
    Set<String> diseases = new LinkedHashSet<>();
    for (String pair : pairs) {
      lncrnas.add(pair.split("~")[0]);
      diseases.add(pair.split("~")[1]);
    }
    Names rows = Names.of(lncrnas);
    Names columns = Names.of(diseases);
    Cells.Builder cells = Cells.builder(rows.size(), columns.size());
    for (String pair : pairs) {
      cells.add(rows.indexOf(pair.split("~")[0]), columns.indexOf(pair.split("~")[1]));
    }
    return Network.of(new Links(rows, columns, cells.build()), made());
  }

  /** Links drawn uniformly, so that there is nothing to learn. */
  public static Network random(int lncrnas, int diseases, double density, long seed) {
    return grouped(lncrnas, diseases, 1, density, density, seed);
  }

  /** Links that are likelier where an lncRNA's and a disease's numbers agree modulo groups. */
  public static Network grouped(
      int lncrnas, int diseases, int groups, double within, double between, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Cells.Builder cells = Cells.builder(lncrnas, diseases);
    for (int i = 0; i < lncrnas; i++) {
      for (int j = 0; j < diseases; j++) {
        if (random.nextDouble() < (i % groups == j % groups ? within : between)) {
          cells.add(i, j);
        }
      }
    }
    return network(cells.build());
  }

  public static Network network(Cells cells) {
    return Network.of(
        new Links(names("L", cells.rows()), names("D", cells.columns()), cells), made());
  }

  /** A similarity that has seen no links, between L0, L1, … or D0, D1, …. */
  public static Similarity similarity(Side side, float[]... rows) {
    Names names = names(side == Side.LNCRNA ? "L" : "D", rows.length);
    return new Similarity(side, "test", names, rows, made());
  }

  public static Biology biology(BiologyValue... tables) {
    return new Biology(List.of(tables));
  }
}
