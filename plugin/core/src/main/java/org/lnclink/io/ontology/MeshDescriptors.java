package org.lnclink.io.ontology;

import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.CharSequenceReader;
import org.apache.commons.io.input.SequenceReader;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Delimited;
import org.lnclink.io.table.Headers;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/** MeSH with its descriptor ids: the ASCII and XML descriptor files, and tables made of them. */
final class MeshDescriptors {
  private static final List<String> ID =
      List.of(
          "mesh id",
          "descriptor ui",
          "descriptor id",
          "mesh ui",
          "unique id",
          "ui",
          "disease id",
          "id");
  private static final List<String> HEADING =
      List.of(
          "mesh name",
          "descriptor name",
          "mesh heading",
          "mesh term",
          "heading",
          "mh",
          "disease name",
          "name",
          "term",
          "label");
  private static final List<String> NUMBERS =
      List.of(
          "mesh tree number",
          "mesh tree numbers",
          "tree number",
          "tree numbers",
          "tree number list",
          "tree id",
          "mn");
  private static final List<String> ENTRIES =
      List.of("entry terms", "entry term", "entry", "synonyms");

  private final Terms terms;
  private final Map<String, String> owners = new LinkedHashMap<>();
  private final List<String> numbers = new ArrayList<>();
  private final List<String> synonyms = new ArrayList<>();
  private final List<String> narrower = new ArrayList<>();
  private String id = "";
  private String heading = "";

  MeshDescriptors(Terms terms) {
    this.terms = terms;
  }

  static boolean isAscii(List<String> lines) {
    return lines.stream().limit(20).anyMatch(line -> line.strip().equals("*NEWRECORD"));
  }

  static boolean isXml(List<String> lines) {
    return lines.stream().limit(20).anyMatch(line -> line.contains("<DescriptorRecordSet"));
  }

  /** Lines are split into cells only once one of the first speaks of trees. */
  static boolean isTable(Table input, List<String> lines) {
    return (input.columns().size() > 1
            || lines.stream()
                .limit(CellGrid.TITLE_ROWS)
                .anyMatch(line -> Headers.key(line).matches(".*tree(number|id).*")))
        && header(new CellGrid(Delimited.cells(input))) != Names.ABSENT;
  }

  private static int header(CellGrid grid) {
    return Headers.row(grid, row -> Headers.has(row, NUMBERS) && Headers.has(row, HEADING));
  }

  void readAscii(List<String> lines, Progress progress) {
    for (String line : lines) {
      String value = Names.clean(StringUtils.substringAfter(line, "="));
      switch (StringUtils.substringBefore(line, "=").strip()) {
        case "*NEWRECORD" -> {
          progress.check();
          finishRecord();
        }
        case "UI" -> id = value;
        case "MH" -> heading = value;
        case "MN" -> numbers.add(value);
        case "ENTRY", "PRINT ENTRY" ->
            (value.matches(".*\\|(NRW|BRD|REL)(\\|.*)?") ? narrower : synonyms)
                .add(StringUtils.substringBefore(value, "|"));
        default -> {}
      }
    }
    finish();
  }

  /** The terms of a descriptor's preferred concept are its synonyms. */
  void readXml(String source, List<String> lines, Progress progress) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try {
      XMLStreamReader xml =
          factory.createXMLStreamReader(
              new SequenceReader(
                  () ->
                      lines.stream()
                          .<Reader>map(line -> new CharSequenceReader(line + "\n"))
                          .iterator()));
      boolean preferred = false;
      boolean inTerm = false;
      while (xml.hasNext()) {
        if (xml.next() != XMLStreamReader.START_ELEMENT) {
          continue;
        }
        // A record names itself first, and other descriptors later.
        switch (xml.getLocalName()) {
          case "DescriptorRecord" -> {
            progress.check();
            finishRecord();
          }
          case "DescriptorUI" -> id = id.isEmpty() ? xml.getElementText() : id;
          case "TreeNumber" -> numbers.add(xml.getElementText());
          case "Concept" ->
              preferred = "Y".equals(xml.getAttributeValue(null, "PreferredConceptYN"));
          case "Term" -> inTerm = true;
          case "String" -> {
            String text = Names.clean(xml.getElementText());
            heading = heading.isEmpty() ? text : heading;
            if (inTerm) {
              (preferred ? synonyms : narrower).add(text);
            }
            inTerm = false;
          }
          default -> {}
        }
      }
    } catch (XMLStreamException e) {
      throw new InputException(
          source
              + ": the XML is damaged or cut short: "
              + Names.clean(String.valueOf(e.getMessage())),
          e);
    }
    finish();
  }

  void readTable(CellGrid grid, Progress progress) {
    int top = header(grid);
    int[] columns =
        Stream.of(ID, HEADING, NUMBERS, ENTRIES)
            .mapToInt(names -> Headers.column(grid.row(top), names))
            .toArray();
    for (int r = top + 1; r < grid.height(); r++) {
      progress.check();
      heading = grid.text(r, columns[1]);
      id = columns[0] == Names.ABSENT ? heading : grid.text(r, columns[0]);
      MeshTrees.TREE_NUMBER
          .matcher(grid.text(r, columns[2]))
          .results()
          .forEach(number -> numbers.add(number.group()));
      if (columns[3] != Names.ABSENT && !CellGrid.isMissing(grid.text(r, columns[3]))) {
        synonyms.addAll(List.of(grid.text(r, columns[3]).split(" ?[|;] ?")));
      }
      finishRecord();
    }
    finish();
  }

  private void finishRecord() {
    if (!id.isEmpty() && !heading.isEmpty()) {
      Terms.Draft term = terms.get(id.matches("[CD]\\d+") ? "MESH:" + id : id);
      term.label = heading;
      term.synonyms.addAll(synonyms);
      term.related.addAll(narrower);
      numbers.forEach(number -> owners.putIfAbsent(number, term.id));
    }
    id = "";
    heading = "";
    List.of(numbers, synonyms, narrower).forEach(List::clear);
  }

  private void finish() {
    finishRecord();
    MeshTrees.order(owners, terms);
  }
}
