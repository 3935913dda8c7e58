package org.gramian.data.internal.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.learner.Learners;

/** Where a classifier of two features predicts each class. */
final class BoundaryFigure {
  private static final int GRID = 120;
  private static final int MOST_RINGS = 400;

  private final Axis across;
  private final Axis up;

  /** The machines' values at the middle of each cell, row by row. */
  private final List<double[]> values;

  private BoundaryFigure(Findings findings, TwoFeatures plane) {
    List<Example> rows = findings.sample().examples();
    across = Axis.around(plane.across().name(), rows.stream().mapToDouble(plane.across()::of));
    up = Axis.around(plane.up().name(), rows.stream().mapToDouble(plane.up()::of));
    values =
        findings
            .model()
            .expansion()
            .map(
                IntStream.range(0, GRID * GRID)
                    .mapToObj(this::middle)
                    .map(point -> plane.example(point.x(), point.y()))
                    .toList(),
                findings.resources(),
                (own, cell) -> own);
  }

  static Optional<Html> of(Findings findings) {
    return findings.model().output() instanceof ModelParts.Classes classes
        ? TwoFeatures.of(findings.model())
            .map(plane -> new BoundaryFigure(findings, plane).draw(findings, plane, classes))
        : Optional.empty();
  }

  private Plot.Point middle(int cell) {
    int row = cell / GRID;
    return new Plot.Point(across.at((cell % GRID + 0.5) / GRID), up.at((row + 0.5) / GRID));
  }

  private Html draw(Findings findings, TwoFeatures plane, ModelParts.Classes classes) {
    Plot plot = new Plot(across, up);
    int[] winners =
        values.stream()
            .mapToInt(
                own ->
                    Math.min(
                        Groups.COLOURS,
                        classes
                            .labels()
                            .indexOf(classes.scheme().classify(classes.labels(), own).label())))
            .toArray();
    Arrays.stream(winners)
        .distinct()
        .sorted()
        .forEach(
            c ->
                plot.cells(
                    "region " + Groups.style(c),
                    GRID,
                    (row, column) -> winners[row * GRID + column] == c));
    Groups groups = Groups.of(findings.sample().outcomes(), classes.labels());
    groups.draw(plot, row -> plane.point(findings.sample().examples().get(row)));
    List<Example> support =
        findings.model().provenance().supportNames().isEmpty()
                && findings.model().learner().equals(Learners.PERCEPTRON)
            ? List.of()
            : findings.model().expansion().support();
    plot.dots(
        "ring",
        EvenSample.positions(support.size(), MOST_RINGS)
            .mapToObj(support::get)
            .map(plane::point)
            .toList());
    boolean two = classes.labels().size() == 2;
    boolean margins =
        two && Set.of(Learners.SVC, Learners.NU_SVC).contains(findings.model().learner());
    if (margins) {
      plot.lines("guide", contour(cell -> values.get(cell)[0] - 1))
          .lines("guide", contour(cell -> values.get(cell)[0] + 1));
    }
    if (two) {
      plot.lines(
          "boundary",
          contour(
              cell ->
                  classes.scheme().classify(classes.labels(), values.get(cell)).score()
                      - classes.scheme().cut().orElse(0)));
    }
    return Html.figure(
        "Decision boundary",
        "The background is the predicted class, and a dot is a row with its true one. Rings are "
            + (support.size() > MOST_RINGS ? "some of the " : "the ")
            + "support vectors, which are training rows."
            + (margins ? " The dashed lines are the margins." : "")
            + (findings.sample().examples().stream().allMatch(plane::holds)
                ? ""
                : " A missing or wild value is drawn at what stands in for it, and the background does not hold for its row."),
        plot.svg("Decision boundary"),
        groups.legend());
  }

  /** Returns the lines on which a function is zero, by marching squares. */
  private List<List<Plot.Point>> contour(IntToDoubleFunction function) {
    List<List<Plot.Point>> pieces = new ArrayList<>();
    for (int cell = 0; cell < GRID * (GRID - 1); cell++) {
      int[] corners = {cell, cell + 1, cell + 1 + GRID, cell + GRID};
      List<Plot.Point> crossings = new ArrayList<>();
      for (int side = 0; side < 4 && (cell + 1) % GRID != 0; side++) {
        // In one order for both squares of a side, so that their pieces meet exactly.
        crossing(
                Math.min(corners[side], corners[(side + 1) % 4]),
                Math.max(corners[side], corners[(side + 1) % 4]),
                function)
            .ifPresent(crossings::add);
      }
      for (int k = 0; k + 1 < crossings.size(); k += 2) {
        pieces.add(crossings.subList(k, k + 2));
      }
    }
    return chained(pieces);
  }

  private Optional<Plot.Point> crossing(int from, int to, IntToDoubleFunction function) {
    double first = function.applyAsDouble(from);
    double second = function.applyAsDouble(to);
    double share = first / (first - second);
    Plot.Point start = middle(from);
    Plot.Point end = middle(to);
    return (first > 0) == (second > 0)
        ? Optional.empty()
        : Optional.of(
            new Plot.Point(
                start.x() + share * (end.x() - start.x()),
                start.y() + share * (end.y() - start.y())));
  }

  /** Joins pieces end to end, since dashes start anew with each line. */
  private static List<List<Plot.Point>> chained(List<List<Plot.Point>> pieces) {
    Map<Plot.Point, Deque<Plot.Point>> neighbours = new LinkedHashMap<>();
    for (List<Plot.Point> piece : pieces) {
      neighbours.computeIfAbsent(piece.get(0), end -> new ArrayDeque<>()).add(piece.get(1));
      neighbours.computeIfAbsent(piece.get(1), end -> new ArrayDeque<>()).add(piece.get(0));
    }
    List<List<Plot.Point>> lines = new ArrayList<>();
    for (Plot.Point start :
        neighbours.keySet().stream()
            .sorted(
                Comparator.comparingInt(end -> Objects.requireNonNull(neighbours.get(end)).size()))
            .toList()) {
      List<Plot.Point> line = new ArrayList<>(List.of(start));
      for (Plot.Point next = Objects.requireNonNull(neighbours.get(start)).poll(); next != null; ) {
        Deque<Plot.Point> onward = Objects.requireNonNull(neighbours.get(next));
        onward.remove(line.get(line.size() - 1));
        line.add(next);
        next = onward.poll();
      }
      if (line.size() > 1) {
        lines.add(line);
      }
    }
    return lines;
  }
}
