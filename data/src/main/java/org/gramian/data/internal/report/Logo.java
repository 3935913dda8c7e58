package org.gramian.data.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Bases as letters whose heights are their shares. */
final class Logo {
  private static final int MOST_BASES = 70;
  private static final int STRETCH = 10;
  private static final double WIDTH = 16;
  private static final double HEIGHT = 80;
  private static final double BELOW_LETTERS = 18;
  private static final int BETWEEN_NUMBERS = 10;

  /** Outlines in a square of side 10, so that a letter's height does not depend on a font. */
  private static final Map<Integer, String> OUTLINES =
      Map.of(
          (int) 'A', "M0 10L4 0H6L10 10H7.8L6.9 7.4H3.1L2.2 10ZM3.7 5.7H6.3L5 2.2Z",
          (int) 'C', "M9.6 3A5 5 0 1 0 9.6 7H7.4A3 3.3 0 1 1 7.4 3Z",
          (int) 'G', "M9.6 3A5 5 0 1 0 10 5H5V6.6H7.7A3 3.3 0 1 1 7.4 3Z",
          (int) 'T', "M0 0H10V1.7H6.1V10H3.9V1.7H0Z");

  private Logo() {}

  /** Takes the share that fills the height. */
  static Html of(String sequence, double[] shares, double largest) {
    int[] letters = sequence.codePoints().map(letter -> letter == 'U' ? 'T' : letter).toArray();
    int first =
        Math.max(
            0,
            Math.min(
                letters.length - MOST_BASES,
                strongestStretch(shares) + (STRETCH - MOST_BASES) / 2));
    int end = Math.min(letters.length, first + MOST_BASES);
    double lowest = Math.min(0, Arrays.stream(shares, first, end).min().orElse(0));
    double bottom = HEIGHT * (1 - lowest / largest) + BELOW_LETTERS;
    List<Html> marks = new ArrayList<>();
    for (int place = first; place < end; place++) {
      double left = (place - first) * WIDTH;
      double height = HEIGHT * shares[place] / largest;
      String outline = OUTLINES.get(letters[place]);
      if (outline != null) {
        marks.add(
            Html.tag(
                    "path",
                    "class",
                    "base " + Character.toString(letters[place]),
                    "d",
                    outline,
                    "transform",
                    String.format(
                        Locale.ROOT,
                        "matrix(%.2f 0 0 %.3f %.1f %.2f)",
                        (WIDTH - 1) / 10,
                        Math.abs(height) / 10,
                        left,
                        HEIGHT - Math.max(0, height)))
                .of());
      }
      if ((place + 1) % BETWEEN_NUMBERS == 0) {
        marks.add(
            Html.tag("text", "x", left + WIDTH / 2, "y", bottom - 3, "text-anchor", "middle")
                .saying(place + 1));
      }
    }
    marks.add(
        Html.tag(
                "line",
                "class",
                "frame",
                "x1",
                0,
                "x2",
                (end - first) * WIDTH,
                "y1",
                HEIGHT,
                "y2",
                HEIGHT)
            .of());
    return Html.tag(
            "svg",
            "viewBox",
            "-10 0 " + (int) (MOST_BASES * WIDTH + 20) + " " + (int) bottom,
            "role",
            "img",
            "aria-label",
            "Bases " + (first + 1) + " to " + end + ": " + new String(letters, first, end - first))
        .of(marks);
  }

  private static int strongestStretch(double[] shares) {
    return IntStream.rangeClosed(0, shares.length - STRETCH)
        .boxed()
        .max(
            Comparator.comparingDouble(
                start -> Arrays.stream(shares, start, start + STRETCH).sum()))
        .orElse(0);
  }
}
