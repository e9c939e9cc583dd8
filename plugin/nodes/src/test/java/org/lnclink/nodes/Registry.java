package org.lnclink.nodes;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.lnclink.nodes.stage.StageNode;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The nodes that plugin.xml registers, in its order. */
public final class Registry {
  public record Entry(String category, Class<?> factory, StageNode<?> node) {}

  private Registry() {}

  public static List<Entry> entries() throws Exception {
    NodeList elements =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new File("src/main/resources/plugin.xml"))
            .getElementsByTagName("node");
    List<Entry> entries = new ArrayList<>();
    for (int i = 0; i < elements.getLength(); i++) {
      Element element = (Element) elements.item(i);
      String path = element.getAttribute("category-path");
      Class<?> factory = Class.forName(element.getAttribute("factory-class"));
      StageNode<?> node = (StageNode<?>) factory.getField("NODE").get(null);
      entries.add(new Entry(path.substring(path.lastIndexOf('/') + 1), factory, node));
    }
    return entries;
  }
}
