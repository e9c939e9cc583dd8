package org.lnclink.io.table;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lnclink.runtime.InputException;

/** The kinds of text that are not tables, told by their first lines. */
public enum FileKind {
  FASTA("a FASTA file", 1, ">\\s*\\S.*"),
  OBO("an OBO ontology", 100, "format-version:.*|\\[Term\\]"),
  MESH("a MeSH trees file", 1, ".+[;\\t]\\s*[A-Z]\\d\\d(\\.\\d{3})+|Body Regions[;\\t]A01"),
  MARKUP("HTML, XML or OWL", 1, "(?i)<(\\?xml|!doctype|html|rdf|table).*"),
  JSON("JSON", 1, "\\{\\s*(\".*)?|\\[\\s*(\\{.*)?"),
  PDF("a PDF document", 1, "%PDF.*");

  private final String noun;
  private final int within;
  private final Pattern line;

  FileKind(String noun, int within, String line) {
    this.noun = noun;
    this.within = within;
    this.line = Pattern.compile(line);
  }

  public static @Nullable FileKind of(List<String> lines) {
    List<String> start =
        lines.stream().map(String::strip).filter(text -> !text.isEmpty()).limit(100).toList();
    for (FileKind kind : values()) {
      if (start.stream().limit(kind.within).anyMatch(kind.line.asMatchPredicate())) {
        return kind;
      }
    }
    return null;
  }

  public InputException insteadOf(String name, String wanted) {
    return InputException.of("%s: this is %s, not %s.", name, noun, wanted);
  }
}
