package org.lnclink.report.plot;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.svg.SVGGraphics2D;
import org.jfree.svg.SVGUtils;
import org.jfree.svg.ViewBox;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Words;

/** A figure, drawn when it is asked for. It needs no display. */
public final class Plot {
  /** In points, as is the height. */
  public static final int WIDTH = 720;

  /** Pixels to a point, for sharp screens and print. */
  private static final int SCALE = 2;

  private final String title;
  private final String subtitle;
  private final int height;
  private final Supplier<JFreeChart> chart;

  Plot(String title, String subtitle, int height, Supplier<JFreeChart> chart) {
    this.title = title;
    this.subtitle = subtitle;
    this.height = height;
    this.chart = chart;
  }

  public String title() {
    return title;
  }

  public String subtitle() {
    return subtitle;
  }

  public int height() {
    return height;
  }

  public byte[] png() {
    BufferedImage image =
        drawing(
            () -> {
              BufferedImage canvas =
                  new BufferedImage(SCALE * WIDTH, SCALE * height, BufferedImage.TYPE_INT_RGB);
              Graphics2D graphics = canvas.createGraphics();
              graphics.scale(SCALE, SCALE);
              draw(graphics);
              graphics.dispose();
              return canvas;
            });
    try {
      return ChartUtils.encodeAsPNG(image);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A whole SVG file, whose labels stay text that a drawing program can edit. */
  public String svg() {
    return drawing(
        () -> {
          SVGGraphics2D graphics = new SVGGraphics2D(WIDTH, height);
          // The library's own prefix is the time.
          graphics.setDefsKeyPrefix("plot");
          graphics.setGeomDoubleConverter(SVGUtils.createDoubleConverter(2));
          draw(graphics);
          return graphics.getSVGElement(null, true, new ViewBox(0, 0, WIDTH, height), null, null);
        });
  }

  /** Draws the figure with its title, subtitle and legend, so that it can stand alone. */
  private void draw(Graphics2D graphics) {
    Style.finish(chart.get(), title, subtitle)
        .draw(graphics, new Rectangle2D.Double(0, 0, WIDTH, height));
  }

  private <T> T drawing(Supplier<T> work) {
    try {
      return work.get();
    } catch (InternalError | LinkageError e) {
      throw new NoFonts(title, e);
    }
  }

  /** Java cannot draw text on this machine. */
  public static final class NoFonts extends InputException {
    NoFonts(String title, Error cause) {
      super(
          Words.format(
              "\"%s\" cannot be drawn, since Java's graphics did not start (%s). On Linux, install"
                  + " fontconfig and a font.",
              title, cause.getClass().getSimpleName()),
          cause);
    }
  }
}
