package org.gramian.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tables of some cases, with the geometric means of the ratios. */
record ResultTable(List<Case> cases, Measurements measurements) {
  private static final Measure PROCESS = new Measure(Tool.GRAMIAN, Figures.WHOLE);
  private static final Measure WARM = new Measure(Tool.GRAMIAN, Figures.FIT);
  private static final Measure FIRST = new Measure(Tool.GRAMIAN, Figures.FIRST_FIT);
  private static final Measure ONE_THREAD = new Measure(Tool.GRAMIAN, Figures.FIT_ONE_THREAD);
  private static final Measure LIBSVM_PROCESS = new Measure(Tool.LIBSVM, Figures.WHOLE);
  private static final Measure LIBSVM_FIT = new Measure(Tool.LIBSVM, Figures.FIT);
  private static final Measure ONEDAL = new Measure(Tool.ONEDAL, Figures.FIT);

  private record Measure(Tool tool, String figure) {}

  @FunctionalInterface
  private interface Cell {
    Object of(Case problem) throws IOException, InterruptedException;
  }

  private record Column(String title, boolean ratio, Cell cell) {}

  /** Returns the tables against LIBSVM's process and oneDAL's fit. */
  String headline() throws IOException, InterruptedException {
    return table(
            "Whole process",
            figure("LIBSVM", LIBSVM_PROCESS),
            figure("Gramian", PROCESS),
            ratio("ratio", LIBSVM_PROCESS, PROCESS),
            figure("MB: LIBSVM", new Measure(Tool.LIBSVM, Figures.MEGABYTES)),
            figure("Gramian", new Measure(Tool.GRAMIAN, Figures.MEGABYTES)))
        + "\n"
        + table(
            "Fit",
            figure("oneDAL", ONEDAL),
            new Column("its input", false, this::inputOfOneDal),
            figure("Gramian, warm", WARM),
            ratio("ratio", ONEDAL, WARM),
            figure("first", FIRST),
            ratio("ratio", ONEDAL, FIRST))
        + "\n"
        + table(
            "Threads",
            figure("LIBSVM's fit", LIBSVM_FIT),
            figure("Gramian, one thread", ONE_THREAD),
            ratio("ratio", LIBSVM_FIT, ONE_THREAD),
            ratio("gain from all", ONE_THREAD, WARM))
        + "\n† Timed once on this machine.\n";
  }

  String onTheJvm() throws IOException, InterruptedException {
    return table(
            "Warm fit on the JVM",
            figure("LIBSVM in Java", new Measure(Tool.LIBSVM_JAVA, Figures.FIT)),
            figure("Smile", new Measure(Tool.SMILE, Figures.FIT)),
            ratio("Without options, × as long", new Measure(Tool.PLAIN, Figures.FIT), WARM),
            ratio("Other JDK, × as long", new Measure(Tool.OTHER_JDK, Figures.FIT), WARM))
        + "\nA fit with > was cut off. ‡ Its score on 2,000 test rows differs from Gramian's.\n";
  }

  String chart() throws IOException, InterruptedException {
    Chart chart =
        new Chart(
            List.of("Gramian, process", "LIBSVM, process", "Gramian, warm fit", "oneDAL, fit"));
    for (Case problem : cases) {
      chart.add(
          problem.name(),
          seconds(problem, PROCESS),
          seconds(problem, LIBSVM_PROCESS),
          seconds(problem, WARM),
          seconds(problem, ONEDAL));
    }
    return chart.svg();
  }

  private double seconds(Case problem, Measure measure) throws IOException, InterruptedException {
    return measurements.of(problem, measure.tool).get(measure.figure);
  }

  private String inputOfOneDal(Case problem) throws IOException, InterruptedException {
    return OneDalPeer.FORMS.get((int) measurements.of(problem, Tool.ONEDAL).get(OneDalPeer.FORM));
  }

  private Column figure(String title, Measure measure) {
    return new Column(
        title, false, problem -> measurements.of(problem, measure.tool).marked(measure.figure));
  }

  private Column ratio(String title, Measure slower, Measure faster) {
    return new Column(title, true, problem -> seconds(problem, slower) / seconds(problem, faster));
  }

  private Markdown table(String title, Column... columns) throws IOException, InterruptedException {
    Markdown table =
        new Markdown(
            1,
            Stream.concat(Stream.of(title), Stream.of(columns).map(Column::title))
                .toArray(String[]::new));
    for (Case problem : cases) {
      List<Object> cells = new ArrayList<>(List.of(problem.name()));
      for (Column column : columns) {
        cells.add(column.cell.of(problem));
      }
      table.add(cells.toArray());
    }
    List<Object> means = new ArrayList<>(List.of("**geometric mean**"));
    for (Column column : columns) {
      means.add(column.ratio ? geometricMean(column) : "");
    }
    return table.add(means.toArray());
  }

  private String geometricMean(Column column) throws IOException, InterruptedException {
    List<Double> ratios = new ArrayList<>();
    for (Case problem : cases) {
      ratios.add((Double) column.cell.of(problem));
    }
    double mean = Figures.geometricMean(ratios);
    return Double.isNaN(mean) ? "" : "**" + Markdown.shown(mean) + "**";
  }
}
