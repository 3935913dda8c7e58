package org.gramian.bench;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Formatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws some times for each case, on a logarithmic axis. */
final class Chart {
  // Colours from Okabe and Ito's palette, each with a shape of its own.
  private static final List<String> COLOURS = List.of("#0072b2", "#d55e00", "#56b4e9", "#e69f00");
  private static final List<String> SHAPES =
      List.of(
          "m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
          "m-5-5h10v10h-10z",
          "m0-7 7 7-7 7-7-7z",
          "m0-6 6 11h-12z");

  private static final int LEFT = 90;
  private static final int TOP = 70;
  private static final int LINE = 28;
  private static final int WIDTH = 720;
  private static final int RIGHT = WIDTH - 20;

  private final Map<String, double[]> times = new LinkedHashMap<>();
  private final DoubleSummaryStatistics range = new DoubleSummaryStatistics();
  private final List<String> titles;

  Chart(List<String> titles) {
    this.titles = titles;
  }

  private double least() {
    return range.getMin() / 1.5;
  }

  private double most() {
    return range.getMax() * 1.5;
  }

  private double x(double seconds) {
    return LEFT + (RIGHT - LEFT) * Math.log(seconds / least()) / Math.log(most() / least());
  }

  private static String format(String pattern, Object... values) {
    return new Formatter(Locale.ROOT).format(pattern, values) + "\n";
  }

  private static String mark(int series, double x, double y) {
    return format(
        "<path d=\"M%.1f %.1f%s\" stroke=\"%s\" fill=\"%s\"/>",
        x, y, SHAPES.get(series), COLOURS.get(series), COLOURS.get(series));
  }

  void add(String name, double... seconds) {
    times.put(name, seconds);
    Arrays.stream(seconds).forEach(range);
  }

  private String marks() {
    StringBuilder marks = new StringBuilder();
    int y = TOP + LINE / 2;
    for (Map.Entry<String, double[]> line : times.entrySet()) {
      marks.append(
          format(
              "<path d=\"M%d %dH%d\" stroke=\"#eee\"/><text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>",
              LEFT, y, RIGHT, LEFT - 14, y + 4, line.getKey()));
      for (int series = 0; series < line.getValue().length; series++) {
        marks.append(mark(series, x(line.getValue()[series]), y));
      }
      y += LINE;
    }
    return marks.toString();
  }

  String svg() {
    int bottom = TOP + LINE * times.size();
    StringBuilder svg =
        new StringBuilder(
            format(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#222\">",
                WIDTH, bottom + 30));
    svg.append("<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    svg.append(
        format(
            "<text x=\"%d\" y=\"22\" font-size=\"15\">Seconds to train. Further left is faster.</text>",
            LEFT));
    int x = LEFT + 6;
    for (int series = 0; series < titles.size(); series++) {
      svg.append(mark(series, x, 46))
          .append(format("<text x=\"%d\" y=\"50\">%s</text>", x + 12, titles.get(series)));
      x += 34 + 7 * titles.get(series).length();
    }
    for (int power = (int) Math.ceil(Math.log10(least())); power <= Math.log10(most()); power++) {
      double seconds = Math.pow(10, power);
      svg.append(
          format(
              "<path d=\"M%.0f %dV%d\" stroke=\"#ccc\"/><text x=\"%1$.0f\" y=\"%d\" text-anchor=\"middle\">%s</text>",
              x(seconds), TOP, bottom, bottom + 18, Markdown.shown(seconds)));
    }
    return svg.append(marks()).append("</svg>\n").toString();
  }
}
