package org.lnclink.report.page;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import org.lnclink.report.plot.Plot;
import org.lnclink.runtime.Words;

/**
 * What figure.html shows of a plot.
 *
 * @param file the name that it is saved under
 * @param base64 the SVG file
 * @param failure why it could not be drawn, or empty text
 */
record Figure(
    String description, String file, int width, int height, String base64, String failure) {
  /** A server without fonts still gets the rest of a page, which may have taken hours. */
  static Figure of(Plot plot) {
    try {
      String description = plot.title() + ". " + plot.subtitle();
      return new Figure(
          description,
          Words.shortened(description, 80)
                  .toLowerCase(Locale.ROOT)
                  .replaceAll("[^a-z0-9]+", " ")
                  .strip()
                  .replace(' ', '-')
              + ".svg",
          Plot.WIDTH,
          plot.height(),
          Base64.getEncoder().encodeToString(plot.svg().getBytes(StandardCharsets.UTF_8)),
          "");
    } catch (Plot.NoFonts e) {
      return new Figure("", "", 0, 0, "", String.valueOf(e.getMessage()));
    }
  }

  static List<Figure> of(List<Plot> plots) {
    return plots.stream().map(Figure::of).toList();
  }
}
