package org.lnclink.report.page;

import java.util.Base64;
import java.util.List;
import org.lnclink.report.plot.Plot;

/**
 * What figure.html shows of a plot.
 *
 * @param failure why it could not be drawn, or empty text
 */
record Figure(String description, int width, int height, String base64, String failure) {
  /** A server without fonts still gets the rest of a page, which may have taken hours. */
  static Figure of(Plot plot) {
    try {
      return new Figure(
          plot.title() + ". " + plot.subtitle(),
          Plot.WIDTH,
          plot.height(),
          Base64.getEncoder().encodeToString(plot.png()),
          "");
    } catch (Plot.NoFonts e) {
      return new Figure("", 0, 0, "", String.valueOf(e.getMessage()));
    }
  }

  static List<Figure> of(List<Plot> plots) {
    return plots.stream().map(Figure::of).toList();
  }
}
