package org.gramian.data.internal.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.internal.text.Numbers;

/** A chart with two axes. The style sheet gives each series its colour by a class. */
final class Plot {
  private static final double USUAL_WIDTH = 360;
  private static final double WIDE = 1080;
  private static final double HEIGHT = 290;
  private static final double LEFT = 58;
  private static final double MARGIN = 14;
  private static final double TOP = 8;
  private static final double BOTTOM = 250;

  private final double width;
  private final double right;
  private final Axis across;
  private final Axis up;
  private final List<Html> marks = new ArrayList<>();

  record Point(double x, double y) {}

  Plot(Axis across, Axis up) {
    this(across, up, USUAL_WIDTH);
  }

  /** Returns one for the whole width of the page. */
  static Plot wide(Axis across, Axis up) {
    return new Plot(across, up, WIDE);
  }

  private Plot(Axis across, Axis up, double width) {
    this.width = width;
    this.right = width - MARGIN;
    this.across = across;
    this.up = up;
  }

  private double x(double value) {
    return LEFT + across.place(value) * (right - LEFT);
  }

  private double y(double value) {
    return BOTTOM - up.place(value) * (BOTTOM - TOP);
  }

  private String at(Point point) {
    return Numbers.rounded(x(point.x), 4) + " " + Numbers.rounded(y(point.y), 4);
  }

  private Plot path(String style, Stream<String> pieces) {
    String data = pieces.collect(Collectors.joining());
    marks.add(data.isEmpty() ? Html.EMPTY : Html.tag("path", "class", style, "d", data).of());
    return this;
  }

  Plot line(String style, List<Point> points) {
    return lines(style, List.of(points));
  }

  Plot lines(String style, List<List<Point>> lines) {
    return path(
        "line " + style,
        lines.stream()
            .filter(line -> !line.isEmpty())
            .map(line -> line.stream().map(this::at).collect(Collectors.joining("L", "M", ""))));
  }

  /** Fills the space between two lines. */
  Plot band(String style, List<Point> lower, List<Point> upper) {
    List<Point> outline = new ArrayList<>(lower);
    Collections.reverse(outline);
    outline.addAll(upper);
    return path(
        "band " + style,
        Stream.of(outline.stream().map(this::at).collect(Collectors.joining("L", "M", "Z"))));
  }

  /** Draws the line on which both values are equal. */
  Plot diagonal() {
    double from = Math.max(across.least(), up.least());
    double to = Math.min(across.most(), up.most());
    return from < to ? line("guide", List.of(new Point(from, from), new Point(to, to))) : this;
  }

  Plot dots(String style, List<Point> points) {
    points.stream()
        .filter(
            point ->
                Math.abs(across.place(point.x) - 0.5) <= 0.5
                    && Math.abs(up.place(point.y) - 0.5) <= 0.5)
        .forEach(
            point ->
                marks.add(
                    Html.tag(
                            "circle",
                            "class",
                            style,
                            "cx",
                            x(point.x),
                            "cy",
                            y(point.y),
                            "r",
                            style.startsWith("ring") ? 4 : style.startsWith("speck") ? 1.3 : 2.4)
                        .of()));
    return this;
  }

  /**
   * Fills the cells of a square grid over the whole plot that a test picks. Its rows run upwards.
   */
  Plot cells(String style, int size, BiPredicate<Integer, Integer> picked) {
    List<String> runs = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      for (int start = 0, end = 0; end <= size; end++) {
        if (end == size || !picked.test(row, end)) {
          if (end > start) {
            runs.add(
                rectangle(
                    (double) start / size,
                    (double) end / size,
                    (double) row / size,
                    (row + 1.0) / size));
          }
          start = end + 1;
        }
      }
    }
    return path("cells " + style, runs.stream());
  }

  private String rectangle(double left, double right, double bottom, double top) {
    return "M"
        + at(new Point(across.at(left), up.at(bottom)))
        + "H"
        + Numbers.rounded(x(across.at(right)), 4)
        + "V"
        + Numbers.rounded(y(up.at(top)), 4)
        + "H"
        + Numbers.rounded(x(across.at(left)), 4)
        + "Z";
  }

  /** Takes what a screen reader is to say. */
  Html svg(String description) {
    List<Html> all = new ArrayList<>();
    for (double tick : across.ticks()) {
      all.add(label(across.labels().apply(tick), x(tick), BOTTOM + 15, "middle"));
    }
    for (double tick : up.ticks()) {
      all.add(label(up.labels().apply(tick), LEFT - 5, y(tick) + 4, "end"));
    }
    all.add(label(shortened(across.title()), (LEFT + right) / 2, HEIGHT - 6, "middle"));
    all.add(
        Html.tag("g", "transform", "rotate(-90)")
            .of(label(shortened(up.title()), -(TOP + BOTTOM) / 2, 11, "middle")));
    all.add(Html.tag("g", "class", "marks").of(marks));
    all.add(
        Html.tag(
                "rect",
                "class",
                "frame",
                "x",
                LEFT,
                "y",
                TOP,
                "width",
                right - LEFT,
                "height",
                BOTTOM - TOP)
            .of());
    Html picture =
        Html.tag(
                "svg",
                "viewBox",
                "0 0 " + (int) width + " " + (int) HEIGHT,
                "class",
                width == WIDE ? "panorama" : "",
                "role",
                "img",
                "aria-label",
                description)
            .of(all);
    // On a narrow screen it scrolls, since its text would shrink with it.
    return width == WIDE ? Html.tag("div", "class", "scroll", "tabindex", 0).of(picture) : picture;
  }

  private static String shortened(String title) {
    return title.codePointCount(0, title.length()) > 40
        ? title.substring(0, title.offsetByCodePoints(0, 39)) + "…"
        : title;
  }

  private static Html label(String text, double x, double y, String anchor) {
    return Html.tag("text", "x", x, "y", y, "text-anchor", anchor).saying(text);
  }
}
