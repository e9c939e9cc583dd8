package org.lnclink.io.graph;

import java.io.StringWriter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jgrapht.Graph;
import org.jgrapht.graph.DirectedPseudograph;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.AttributeType;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.graphml.GraphMLExporter;
import org.jgrapht.nio.graphml.GraphMLExporter.AttributeCategory;
import org.lnclink.data.Table;

/**
 * A graph as Cytoscape's two tables. Their further columns are attributes.
 *
 * @param nodes its first column is each node's id
 * @param edges its first two columns are the ids of source and target
 */
public record GraphTables(Table nodes, Table edges) {
  public String graphMl() {
    Graph<Integer, Integer> graph = new DirectedPseudograph<>(null, null, false);
    Map<String, Integer> rows = new HashMap<>();
    for (int row = 0; row < nodes.size(); row++) {
      rows.put(nodes.text(row, 0), row);
      graph.addVertex(row);
    }
    for (int row = 0; row < edges.size(); row++) {
      graph.addEdge(rows.get(edges.text(row, 0)), rows.get(edges.text(row, 1)), row);
    }
    GraphMLExporter<Integer, Integer> exporter = new GraphMLExporter<>(row -> nodes.text(row, 0));
    nodes.columns().stream()
        .skip(1)
        .forEach(
            column ->
                exporter.registerAttribute(column.name(), AttributeCategory.NODE, type(column)));
    edges.columns().stream()
        .skip(2)
        .forEach(
            column ->
                exporter.registerAttribute(column.name(), AttributeCategory.EDGE, type(column)));
    exporter.setVertexAttributeProvider(row -> attributes(nodes, row));
    exporter.setEdgeAttributeProvider(row -> attributes(edges, row));
    StringWriter text = new StringWriter();
    exporter.exportGraph(graph, text);
    return text.toString().replace("\r\n", "\n");
  }

  private static AttributeType type(Table.Column column) {
    return switch (column.type()) {
      case TEXT -> AttributeType.STRING;
      case INTEGER -> AttributeType.INT;
      case NUMBER -> AttributeType.DOUBLE;
    };
  }

  private static Map<String, Attribute> attributes(Table table, int row) {
    Map<String, Attribute> attributes = new LinkedHashMap<>();
    for (int c = 0; c < table.columns().size(); c++) {
      if (!table.isMissing(row, c)) {
        attributes.put(
            table.columns().get(c).name(),
            new DefaultAttribute<>(table.text(row, c), type(table.columns().get(c))));
      }
    }
    return attributes;
  }
}
