package org.gramian.bench;

import java.io.IOException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** The results of the suite, with the geometric means of the ratios. */
final class ResultTable {
  private final Map<Case, Map<Tool, Figures>> results = new LinkedHashMap<>();

  /** One column: a figure, or the ratio of two. */
  private record Column(String title, boolean ratio, Function<Map<Tool, Figures>, Object> cell) {}

  ResultTable(List<Case> cases, Measurements measurements)
      throws IOException, InterruptedException {
    for (Case problem : cases) {
      Map<Tool, Figures> own = new EnumMap<>(Tool.class);
      for (Tool tool : Tool.values()) {
        own.put(tool, measurements.of(problem, tool));
      }
      results.put(problem, own);
    }
  }

  private static Figures of(Map<Tool, Figures> row, Tool tool) {
    return Objects.requireNonNull(row.get(tool));
  }

  private static Column figure(String title, Tool tool, String name) {
    return new Column(title, false, row -> of(row, tool).marked(name));
  }

  private static Column ratio(String title, Tool slower, String its, Tool faster, String ours) {
    return new Column(title, true, row -> of(row, slower).get(its) / of(row, faster).get(ours));
  }

  String markdown() {
    List<Column> columns =
        List.of(
            figure("Fit: Gramian", Tool.GRAMIAN, Figures.FIT),
            figure("LIBSVM", Tool.LIBSVM, Figures.FIT),
            ratio("ratio", Tool.LIBSVM, Figures.FIT, Tool.GRAMIAN, Figures.FIT),
            new Column(
                "oneDAL",
                false,
                row ->
                    of(row, Tool.ONEDAL).marked(Figures.FIT)
                        + " "
                        + OneDalPeer.FORMS.get((int) of(row, Tool.ONEDAL).get(OneDalPeer.FORM))),
            ratio("ratio", Tool.ONEDAL, Figures.FIT, Tool.GRAMIAN, Figures.FIT),
            figure("LIBSVM in Java", Tool.LIBSVM_JAVA, Figures.FIT),
            figure("Smile", Tool.SMILE, Figures.FIT),
            ratio(
                "One thread, × LIBSVM",
                Tool.LIBSVM,
                Figures.FIT,
                Tool.GRAMIAN,
                Figures.FIT_ONE_THREAD),
            ratio(
                "Gain from threads",
                Tool.GRAMIAN,
                Figures.FIT_ONE_THREAD,
                Tool.GRAMIAN,
                Figures.FIT),
            ratio("No flags, × LIBSVM", Tool.LIBSVM, Figures.FIT, Tool.PLAIN, Figures.FIT),
            ratio("Other JDK, × as long", Tool.OTHER_JDK, Figures.FIT, Tool.GRAMIAN, Figures.FIT),
            figure("Process: Gramian", Tool.GRAMIAN, Figures.WHOLE),
            figure("LIBSVM", Tool.LIBSVM, Figures.WHOLE),
            ratio("ratio", Tool.LIBSVM, Figures.WHOLE, Tool.GRAMIAN, Figures.WHOLE),
            figure("Peak MB: Gramian", Tool.GRAMIAN, Figures.MEGABYTES),
            figure("LIBSVM", Tool.LIBSVM, Figures.MEGABYTES));
    Markdown table =
        new Markdown(
            1,
            Stream.concat(Stream.of("Case"), columns.stream().map(Column::title))
                .toArray(String[]::new));
    results.forEach(
        (problem, row) ->
            table.add(
                Stream.concat(
                        Stream.of(problem.name()),
                        columns.stream().map(column -> column.cell.apply(row)))
                    .toArray()));
    table.add(
        Stream.concat(Stream.of("**geometric mean**"), columns.stream().map(this::geometricMean))
            .toArray());
    return table
        + "\n† Timed once on this machine. > Cut off. ‡ Its score on 2,000 test rows differs from Gramian's.\n";
  }

  private String geometricMean(Column column) {
    double mean =
        column.ratio
            ? Figures.geometricMean(
                results.values().stream().map(row -> (Double) column.cell.apply(row)).toList())
            : Double.NaN;
    return Double.isNaN(mean) ? "" : "**" + Markdown.shown(mean) + "**";
  }

  String chart() {
    Chart chart = new Chart();
    results.forEach((problem, row) -> chart.add(problem.name(), tool -> of(row, tool)));
    return chart.svg();
  }
}
