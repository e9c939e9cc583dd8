package org.lnclink.report.page;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.apache.commons.text.StringEscapeUtils;
import org.lnclink.report.plot.Plot;
import org.lnclink.runtime.Words;

/** Writes one self-contained page. Every method but {@link #markup} takes plain text. */
public final class Html {
  /**
   * One cell of a table.
   *
   * @param note smaller text under it
   * @param style the classes of page.css that it has
   */
  record Cell(String text, String note, String style) {
    static Cell of(String text) {
      return new Cell(text, "", "");
    }

    static Cell number(String format, Object... arguments) {
      return new Cell(Words.format(format, arguments), "", "number");
    }
  }

  private final StringBuilder out = new StringBuilder();

  public Html(String title) {
    markup("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n");
    markup("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    element("title", "", title + " · LncLink");
    markup("<style>\n" + resource("page.css") + "</style>\n</head>\n<body>\n<main>\n");
    element("p", "brand", "LncLink").element("h1", "", title);
  }

  static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(Html.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String escape(String text) {
    return StringEscapeUtils.escapeHtml4(text);
  }

  /** Adds HTML of our own, in which any user's text is already escaped. */
  public Html markup(String html) {
    out.append(html);
    return this;
  }

  Html element(String tag, String style, String text) {
    return markup(open(tag, style) + escape(text) + "</" + tag + ">\n");
  }

  private static String open(String tag, String style) {
    return "<" + tag + (style.isEmpty() ? "" : " class=\"" + style + "\"") + ">";
  }

  Html heading(String text) {
    return element("h2", "", text);
  }

  Html paragraph(String text) {
    return element("p", "", text);
  }

  public Html notice(String text) {
    return element("p", "notice", text);
  }

  /** A notice that changes what the whole page means. */
  Html alarm(String lead, String text) {
    return markup(
        "<p class=\"notice alarm\"><b>" + escape(lead) + "</b> " + escape(text) + "</p>\n");
  }

  /** Key figures, each a cell whose note says what it is. */
  Html tiles(List<Cell> tiles) {
    markup("<dl class=\"tiles\">\n");
    for (Cell tile : tiles) {
      markup("<div>")
          .element("dt", "", tile.note())
          .element("dd", "", tile.text())
          .markup("</div>");
    }
    return markup("</dl>\n");
  }

  static Cell tile(String what, String value) {
    return new Cell(value, what, "");
  }

  static Cell tile(String what, long count) {
    return tile(what, Words.format("%,d", count));
  }

  /** Adds a table, unless it has no rows. */
  Html table(List<String> headers, List<List<Cell>> rows) {
    if (rows.isEmpty()) {
      return this;
    }
    markup("<div class=\"scroll\"><table>\n<thead><tr>");
    for (int c = 0; c < headers.size(); c++) {
      element("th", rows.get(0).get(c).style().contains("number") ? "number" : "", headers.get(c));
    }
    markup("</tr></thead>\n<tbody>\n");
    for (List<Cell> row : rows) {
      markup("<tr>");
      for (Cell cell : row) {
        markup(open("td", cell.style()) + escape(cell.text()));
        markup(
            cell.note().isEmpty() ? "</td>" : " <small>" + escape(cell.note()) + "</small></td>");
      }
      markup("</tr>\n");
    }
    return markup("</tbody></table></div>\n");
  }

  /** A part that stays folded until the reader opens it. */
  Html folded(String summary, Runnable content) {
    markup("<details>").element("summary", "", summary);
    content.run();
    return markup("</details>\n");
  }

  public Html figures(List<Plot> plots) {
    markup(plots.size() > 1 ? "<div class=\"figures\">\n" : "<div>\n");
    plots.forEach(plot -> plot.addTo(this));
    return markup("</div>\n");
  }

  public String page() {
    return out + "</main>\n</body>\n</html>\n";
  }
}
