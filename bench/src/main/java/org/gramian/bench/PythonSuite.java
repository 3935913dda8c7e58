package org.gramian.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Times the Python package: warm fits against Java's, and its start against scikit-learn's. */
record PythonSuite(Workspace workspace, Measurements measurements) {
  private static final int STARTS = 9;

  String markdown() throws IOException, InterruptedException {
    return fits() + "\n" + starts();
  }

  private Markdown fits() throws IOException, InterruptedException {
    Markdown table =
        new Markdown(
            2,
            "Warm fit",
            "Input",
            "Java alone",
            "Java in Python's JVM",
            "SVC or SVR",
            "× as long",
            "Classifier or Regressor, CSR",
            "× as long",
            "on an array, × as long");
    List<Double> standIns = new ArrayList<>();
    List<Double> owns = new ArrayList<>();
    for (Case problem : Case.SUITE) {
      List<String> command =
          python(
              "python_fits.py",
              workspace.data(problem, "train").toString(),
              "" + problem.c(),
              "" + problem.gamma());
      problem.epsilon().ifPresent(epsilon -> command.add("" + epsilon));
      TimedProcess run = TimedProcess.succeed(command);
      boolean dense = run.number("dense") > 0;
      double java = run.number("java");
      double standIn = run.number("stand-in");
      double own = run.number("own");
      standIns.add(standIn / java);
      owns.add(own / java);
      table.add(
          problem.name(),
          dense ? "array" : "CSR",
          measurements.of(problem, Tool.GRAMIAN).get(Figures.FIT),
          java,
          standIn,
          standIn / java,
          own,
          own / java,
          dense ? run.number("table") / java : Double.NaN);
    }
    return table.add(
        "**geometric mean**",
        "",
        "",
        "",
        "",
        Figures.geometricMean(standIns),
        "",
        Figures.geometricMean(owns),
        "");
  }

  private Markdown starts() throws IOException, InterruptedException {
    List<TimedProcess> ours = new ArrayList<>();
    List<TimedProcess> theirs = new ArrayList<>();
    while (ours.size() < STARTS) {
      ours.add(TimedProcess.succeed(python("python_start.py", "gramian")));
      theirs.add(TimedProcess.succeed(python("python_start.py", "sklearn.svm")));
    }
    Markdown table = new Markdown(1, "A new process, 200 rows", "scikit-learn", "Gramian");
    for (String figure : List.of("import", "fit", "both")) {
      table.add(
          figure,
          TimedProcess.median(theirs, run -> run.number(figure)),
          TimedProcess.median(ours, run -> run.number(figure)));
    }
    return table;
  }

  /** An installed package has its byte code compiled, so Python must be free to keep that. */
  private List<String> python(String script, String... args) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "env",
                "-u",
                "PYTHONDONTWRITEBYTECODE",
                "PYTHONPATH=" + workspace.root().resolve("python")));
    command.addAll(workspace.peer("python", script, args));
    return command;
  }
}
