package org.lnclink.scenarios.examples;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.knime.core.node.port.PortType;
import org.knime.core.node.workflow.ConnectionContainer;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContainer;
import org.knime.core.node.workflow.WorkflowAnnotation;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Workflow;

/** A diagram of a workflow for the manual, drawn from its nodes' places, ports and annotations. */
final class Drawing {
  private static final int SIZE = Canvas.NODE_SIZE;
  private static final int PORT = 8;
  private static final int PADDING = 12;
  private static final int LINE = 17;
  private static final double LETTER = 6.6;
  private static final Pattern ANNOTATION = Pattern.compile("<strong>(.*)</strong></p><p>(.*)</p>");

  private final StringBuilder svg = new StringBuilder();
  private int width;
  private int height;

  private Drawing() {}

  static String of(Workflow workflow) throws IOException {
    Drawing drawing = new Drawing();
    workflow.manager().getWorkflowAnnotations().forEach(drawing::annotation);
    workflow.manager().getConnectionContainers().stream()
        .sorted(
            Comparator.comparing(ConnectionContainer::getDest)
                .thenComparing(ConnectionContainer::getDestPort))
        .forEach(connection -> drawing.wire(workflow, connection));
    for (Node node : workflow.nodes()) {
      drawing.node(node.container());
    }
    return String.format(
        Locale.ROOT,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' viewBox='0 0 %1$d %2$d' font-family='Arial, sans-serif'"
            + " font-size='13' fill='#201e1e'>\n<rect width='100%%' height='100%%' fill='#fff'/>\n%3$s</svg>\n",
        drawing.width,
        drawing.height,
        drawing.svg);
  }

  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }

  private void annotation(WorkflowAnnotation box) {
    width = Math.max(width, box.getX() + box.getWidth() + 2 * PADDING);
    height = Math.max(height, box.getY() + box.getHeight() + 2 * PADDING);
    add(
        "<rect x='%d' y='%d' width='%d' height='%d' fill='none' stroke='#%06x' stroke-width='2'/>",
        box.getX(), box.getY(), box.getWidth(), box.getHeight(), box.getBorderColor());
    Matcher text = ANNOTATION.matcher(box.getText());
    if (text.find()) {
      int x = box.getX() + PADDING;
      int y = box.getY() + PADDING + LINE;
      add("<text x='%d' y='%d' font-weight='bold'>%s</text>", x, y - LINE / 3, text.group(1));
      int letters = (int) ((box.getWidth() - 2 * PADDING) / LETTER);
      Matcher lines = Pattern.compile("(.{1," + letters + "})( |$)").matcher(text.group(2));
      while (lines.find()) {
        y += LINE;
        add("<text x='%d' y='%d'>%s</text>", x, y, lines.group(1));
      }
    }
  }

  private void wire(Workflow workflow, ConnectionContainer connection) {
    NodeContainer from = workflow.manager().getNodeContainer(connection.getSource());
    NodeContainer to = workflow.manager().getNodeContainer(connection.getDest());
    int x = left(from) + SIZE + PORT;
    int y = portY(from, connection.getSourcePort(), from.getNrOutPorts());
    List<int[]> points = new ArrayList<>();
    if (connection.getUIInfo() != null) {
      points.addAll(List.of(connection.getUIInfo().getAllBendpoints()));
    }
    points.add(new int[] {left(to) - PORT, portY(to, connection.getDestPort(), to.getNrInPorts())});
    StringBuilder path = new StringBuilder("M" + x + " " + y);
    for (int[] next : points) {
      int middle = (x + next[0]) / 2;
      path.append(
          String.format(Locale.ROOT, "C%d %d %1$d %d %d %3$d", middle, y, next[1], next[0]));
      x = next[0];
      y = next[1];
    }
    PortType type = from.getOutPort(connection.getSourcePort()).getPortType();
    add("<path d='%s' fill='none' stroke='#%06x' opacity='.7'/>", path, colour(type));
  }

  private void node(NativeNodeContainer node) throws IOException {
    int x = left(node);
    int y = top(node);
    String fill =
        switch (node.getType()) {
          case Source -> "#ff9632";
          case Learner -> "#c8e632";
          case Predictor -> "#3cb44b";
          case Visualizer -> "#2b94d1";
          case LoopStart, LoopEnd -> "#77d4f0";
          default -> "#ffd800";
        };
    add("<rect x='%d' y='%d' width='%d' height='%3$d' rx='3' fill='%s'/>", x, y, SIZE, fill);
    if (node.getNode().getFactory().getClass().getName().startsWith("org.lnclink.")) {
      try (InputStream icon = node.getIcon().openStream()) {
        add(
            "<image x='%d' y='%d' width='16' height='16' href='data:image/png;base64,%s'/>",
            x + SIZE / 4, y + SIZE / 4, Base64.getEncoder().encodeToString(icon.readAllBytes()));
      }
    }
    String label =
        "<text x='%d' y='%d' text-anchor='middle' font-size='12' stroke='#fff' stroke-width='3'"
            + " paint-order='stroke'%s>%s</text>";
    add(label, x + SIZE / 2, y - LINE / 2, " font-weight='bold'", node.getName());
    add(label, x + SIZE / 2, y + SIZE + LINE, "", node.getNodeAnnotation().getText());
    for (int port = 1; port < node.getNrInPorts(); port++) {
      port(x - PORT, portY(node, port, node.getNrInPorts()), node.getInPort(port).getPortType());
    }
    for (int port = 1; port < node.getNrOutPorts(); port++) {
      port(x + SIZE, portY(node, port, node.getNrOutPorts()), node.getOutPort(port).getPortType());
    }
  }

  private void port(int x, int y, PortType type) {
    String stroke = String.format("#%06x", colour(type));
    add(
        "<rect x='%d' y='%d' width='%d' height='%d' fill='%s' stroke='%s'/>",
        x + 1, y - 2, PORT - 2, 4, type.isOptional() ? "#fff" : stroke, stroke);
  }

  private static int colour(PortType type) {
    return type.getColor() & 0xffffff;
  }

  /** KNIME counts the flow variable port, which is not drawn, as port 0. */
  private static int portY(NodeContainer node, int port, int ports) {
    return top(node) + (2 * port - 1) * SIZE / (2 * (ports - 1));
  }

  private static int left(NodeContainer node) {
    return node.getUIInformation().getBounds()[0];
  }

  private static int top(NodeContainer node) {
    return node.getUIInformation().getBounds()[1];
  }
}
