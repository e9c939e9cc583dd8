package org.lnclink.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.Texts.rows;
import static org.lnclink.testing.Texts.table;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Ontology;
import org.lnclink.data.Rows;
import org.lnclink.io.graph.GraphTables;
import org.lnclink.model.Model;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Texts;
import org.w3c.dom.Document;

class NeighbourhoodTest {
  private final Ontology ontology =
      Texts.ontology("id,parent\ncancer,\ngut cancer,cancer\ncolon cancer,gut cancer\ngout,");
  private final Model model =
      DegreeProduct.of(
          Texts.network(
              """
      lncrna,disease,pmid,year
      H19,colon cancer,20000001,2010
      H19,colon cancer,20000002,2008
      H19,cancer,,
      A<&>B,gut cancer,,
      A<&>B,colon cancer,,
      XIST,gout,,
      """));

  private Neighbourhood.Result around(String pairs, String... settings) {
    return Neighbourhood.of(
        model,
        ontology,
        table("lncrna,disease\n" + pairs),
        Settings.of(NeighbourhoodSettings.class, settings),
        Progress.NONE);
  }

  private static List<String> edges(GraphTables graph) {
    Map<String, String> names = new HashMap<>();
    Rows.of(graph.nodes()).stream().forEach(node -> names.put(node.text("id"), node.text("name")));
    return Rows.of(graph.edges()).stream()
        .map(
            edge ->
                names.get(edge.text("source"))
                    + " "
                    + edge.text("interaction")
                    + " "
                    + names.get(edge.text("target")))
        .toList();
  }

  @Test
  void aCandidateComesWithTheLinksThatSupportIt() {
    GraphTables graph = around("h19,gut cancer").graph();
    assertThat(edges(graph))
        .containsExactlyInAnyOrder(
            "H19 candidate gut cancer",
            "H19 known colon cancer",
            "H19 known cancer",
            "A<&>B known gut cancer",
            "A<&>B known colon cancer",
            "colon cancer subtype of gut cancer",
            "gut cancer subtype of cancer");
    assertThat(rows(graph.edges(), "papers", "first_year", "pubmed_ids"))
        .contains("2~2008~20000002; 20000001");
    assertThat(rows(graph.nodes(), "name", "type", "role", "known_links"))
        .contains("H19~lncRNA~candidate~2", "cancer~disease~support~1");
  }

  @Test
  void theBestPairsAreDrawnAndAKnownOneIsNoCandidate() {
    Neighbourhood.Result best =
        around("XIST,cancer\nH19,colon cancer", "candidates=1", "neighbours=0");
    assertThat(edges(best.graph())).containsExactly("H19 known colon cancer");
    assertThat(best.provenance().last().warnings())
        .singleElement()
        .asString()
        .contains("1 best of 2");
    assertThatThrownBy(() -> around("NEAT1,gout"))
        .hasMessageContaining("Nothing is known about the lncRNA \"NEAT1\"");
  }

  @Test
  void theGraphMlHoldsEveryNodeEdgeAndName() throws Exception {
    GraphTables graph = around("H19,gut cancer").graph();
    Document xml =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(graph.graphMl().getBytes(StandardCharsets.UTF_8)));
    assertThat(xml.getElementsByTagName("node").getLength()).isEqualTo(5);
    assertThat(xml.getElementsByTagName("edge").getLength()).isEqualTo(7);
    assertThat(xml.getDocumentElement().getTextContent()).contains("A<&>B", "20000002; 20000001");
  }
}
