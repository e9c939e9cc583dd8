package org.lnclink.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.association.AssociationNetwork;
import org.lnclink.association.Naming;
import org.lnclink.association.NetworkSettings;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Cells;
import org.lnclink.io.ontology.OntologyParser;
import org.lnclink.io.ontology.OntologySettings;
import org.lnclink.io.table.Delimited;
import org.lnclink.io.table.Lines;
import org.lnclink.io.table.Tsv;
import org.lnclink.names.Resolver;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

/** Small inputs written as text, and results as text. */
public final class Texts {
  private Texts() {}

  public static Table table(String text) {
    return Delimited.parse("t.csv", text);
  }

  public static Ontology ontology(String text, String... settings) {
    return OntologyParser.parse(
        Lines.table(text).named("o.txt"),
        Settings.of(OntologySettings.class, settings),
        Progress.NONE);
  }

  public static AssociationNetwork.Result build(List<Table> tables, String... settings) {
    return AssociationNetwork.build(
        tables, Naming.NONE, Settings.of(NetworkSettings.class, settings), Progress.NONE);
  }

  public static Network network(String text, String... settings) {
    return build(List.of(table(text)), settings).network();
  }

  /** Each link as "lncRNA~disease". */
  public static List<String> links(Network network) {
    Cells cells = network.cells();
    return IntStream.range(0, cells.size())
        .mapToObj(
            k ->
                network.lncrnas().get(cells.rowOf(k))
                    + "~"
                    + network.diseases().get(cells.columnOf(k)))
        .sorted()
        .toList();
  }

  /** These columns of each row, joined by "~". */
  public static List<String> rows(Table table, String... columns) {
    List<String> rows = new ArrayList<>();
    for (int r = 0; r < table.size(); r++) {
      List<String> cells = new ArrayList<>();
      for (String column : columns) {
        cells.add(table.text(r, table.require(column)));
      }
      rows.add(String.join("~", cells));
    }
    return rows;
  }

  public static List<String> warnings(Network network) {
    return network.provenance().last().warnings();
  }

  public static String tsv(Table table) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      Tsv.write(table, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toString(StandardCharsets.UTF_8);
  }

  /** The number of the term that this name stands for. */
  public static int term(Ontology ontology, String name) {
    return Resolver.of(Vocabulary.NONE.withOntology(ontology)).term(name);
  }

  public static Network network(Table table) {
    return build(List.of(table)).network();
  }
}
