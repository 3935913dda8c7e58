package org.gramian.data.internal.report;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.check.Spectrum;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.text.Numbers;
import org.gramian.kernel.GramMatrix;
import org.gramian.kernel.Kernel;
import org.gramian.learn.KernelPca;

/** How a sample of the rows looks to the kernel. */
final class SpaceFigures {
  private static final int MATRIX_ROWS = 100;
  private static final int SHADES = 8;
  private static final int EIGENVALUES = 50;

  private SpaceFigures() {}

  /** New rows of a precomputed kernel have no values with each other, and so no such figures. */
  static List<Html> of(Findings findings) {
    List<Example> rows = findings.sample().examples();
    if (findings.model().preprocessing().takesMatrix() || rows.size() < 3) {
      return List.of();
    }
    Kernel<Example> kernel = findings.model().expansion().kernel();
    Groups groups =
        Groups.of(
            findings.sample().outcomes(),
            findings.model().output() instanceof ModelParts.Classes classes
                ? classes.labels()
                : List.of());
    Resources resources = findings.resources().listener(Listener.SILENT);
    List<Integer> some = byGroup(groups);
    List<Example> ordered = some.stream().map(rows::get).toList();
    double[][] matrix = GramMatrix.against(kernel, ordered).resources(resources).values(ordered);
    return List.of(
        map(
            KernelPca.with(kernel).resources(resources).fit(rows).embedAll(rows, resources),
            groups),
        matrix(matrix, some.stream().map(row -> groups.ofRow()[row]).toList(), groups),
        spectrum(Spectrum.of(matrix).eigenvalues()));
  }

  /** Takes as many rows of each group as it can, so that a rare one shows. */
  private static List<Integer> byGroup(Groups groups) {
    int[] seen = new int[groups.names().size()];
    int[] turns = Arrays.stream(groups.ofRow()).map(group -> seen[group]++).toArray();
    return IntStream.range(0, turns.length)
        .boxed()
        .sorted(Comparator.comparingInt(row -> turns[row]))
        .limit(MATRIX_ROWS)
        .sorted(Comparator.comparingInt(row -> groups.ofRow()[row]))
        .toList();
  }

  private static Html map(List<double[]> points, Groups groups) {
    Plot plot =
        new Plot(
            Axis.around("first component", points.stream().mapToDouble(point -> point[0])),
            Axis.around("second component", points.stream().mapToDouble(point -> point[1])));
    return Html.figure(
        "Kernel PCA",
        Numbers.count(points.size(), "row", "rows")
            + " along the two directions in which they differ most, coloured by their targets.",
        groups
            .draw(plot, row -> new Plot.Point(points.get(row)[0], points.get(row)[1]))
            .svg("Kernel PCA"),
        groups.legend());
  }

  private static Html matrix(double[][] values, List<Integer> groupOf, Groups groups) {
    int size = values.length;
    double[] sorted = Arrays.stream(values).flatMapToDouble(Arrays::stream).sorted().toArray();
    // The diagonal would take all the darker shades for itself.
    double most = sorted[(int) (0.97 * (sorted.length - size))];
    double span = Math.max(Double.MIN_NORMAL, most - sorted[0]);
    Plot plot =
        new Plot(
            new Axis("rows, by target", 0, size, tick -> ""),
            new Axis("the same rows", 0, size, tick -> ""));
    for (int shade = 1; shade <= SHADES; shade++) {
      int own = shade;
      plot.cells(
          "shade s" + shade,
          size,
          (row, column) ->
              (int)
                      Math.min(
                          SHADES,
                          Math.rint(SHADES * (values[size - 1 - row][column] - sorted[0]) / span))
                  == own);
    }
    for (int group : Set.copyOf(groupOf).stream().sorted().toList()) {
      int from = groupOf.indexOf(group);
      int to = groupOf.lastIndexOf(group) + 1;
      plot.line(
          Groups.style(group),
          List.of(
              new Plot.Point(from, size - from),
              new Plot.Point(to, size - from),
              new Plot.Point(to, size - to),
              new Plot.Point(from, size - to),
              new Plot.Point(from, size - from)));
    }
    return Html.figure(
        "Gram matrix",
        "The kernel's values among "
            + size
            + " rows, from "
            + Numbers.rounded(sorted[0], 2)
            + " (blank) to "
            + Numbers.rounded(most, 2)
            + " and more. Where it suits the task, the outlined blocks stand out.",
        plot.svg("Gram matrix"),
        groups.legend());
  }

  private static Html spectrum(double[] eigenvalues) {
    double largest = Math.max(Double.MIN_NORMAL, eigenvalues[0]);
    List<Plot.Point> points =
        IntStream.range(0, Math.min(EIGENVALUES, eigenvalues.length))
            .mapToObj(
                k -> new Plot.Point(k + 1, Math.log10(Math.max(1e-6, eigenvalues[k] / largest))))
            .toList();
    double lowest = Math.min(-3, Math.floor(points.get(points.size() - 1).y()));
    Plot plot =
        new Plot(
            new Axis(
                "rank",
                0,
                points.size() + 1,
                tick -> tick == Math.rint(tick) ? Numbers.rounded(tick, 3) : ""),
            new Axis(
                "share of the largest",
                lowest - 0.1,
                0.1,
                power ->
                    power != Math.rint(power)
                        ? ""
                        : power < -2
                            ? "1e" + (int) power
                            : Numbers.rounded(Math.pow(10, power), 1)));
    return Html.figure(
        "Its spectrum",
        "The eigenvalues of that matrix. A flat line means that no two rows are alike, and a cliff that the kernel sees few directions.",
        plot.line("c0", points).dots("dot c0", points).svg("Spectrum"));
  }
}
