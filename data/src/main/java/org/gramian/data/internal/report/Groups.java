package org.gramian.data.internal.report;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.data.internal.schema.Label;
import org.gramian.internal.text.Numbers;

/**
 * Rows divided by their true class, or by the quarters of a numeric target, each group with its
 * colour.
 */
record Groups(List<String> names, int[] ofRow) {
  /** Further groups are all grey. */
  static final int COLOURS = 8;

  static Groups of(Findings.Outcomes outcomes, List<Label> classes) {
    if (outcomes instanceof Findings.Labels labels) {
      List<Label> all =
          Stream.concat(classes.stream(), labels.truth().stream().sorted()).distinct().toList();
      return new Groups(
          all.stream().map(Label::toString).toList(),
          labels.truth().stream().mapToInt(all::indexOf).toArray());
    }
    double[] truth = ((Findings.Quantities) outcomes).truth();
    double[] sorted = Arrays.stream(truth).sorted().toArray();
    double[] cuts =
        IntStream.range(1, 4)
            .mapToDouble(quarter -> sorted[quarter * sorted.length / 4])
            .distinct()
            .toArray();
    return new Groups(
        Stream.concat(
                Stream.of("below " + Numbers.rounded(cuts[0], 3)),
                Arrays.stream(cuts).mapToObj(cut -> "from " + Numbers.rounded(cut, 3)))
            .toList(),
        Arrays.stream(truth)
            .mapToInt(value -> (int) Arrays.stream(cuts).filter(cut -> value >= cut).count())
            .toArray());
  }

  static String style(int group) {
    return "c" + Math.min(group, COLOURS);
  }

  /** Draws each row in its group's colour, the largest group first so that it hides no other. */
  Plot draw(Plot plot, IntFunction<Plot.Point> points) {
    IntStream.range(0, ofRow.length)
        .boxed()
        .collect(
            Collectors.groupingBy(
                row -> Math.min(ofRow[row], COLOURS),
                TreeMap::new,
                Collectors.mapping(points::apply, Collectors.toList())))
        .entrySet()
        .stream()
        .sorted(Comparator.comparingInt(group -> -group.getValue().size()))
        .forEach(group -> plot.dots("dot " + style(group.getKey()), group.getValue()));
    return plot;
  }

  Html legend() {
    return legend(names);
  }

  static Html legend(List<String> names) {
    return Html.tag("ul", "class", "legend")
        .of(
            IntStream.range(0, Math.min(names.size(), COLOURS + 1))
                .mapToObj(
                    group ->
                        Html.tag("li", "class", style(group))
                            .saying(
                                group == COLOURS && names.size() > COLOURS + 1
                                    ? "others"
                                    : names.get(group)))
                .toList());
  }
}
