package org.gramian.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.gramian.pipeline.Model;

/**
 * Times linear machines against LIBLINEAR, with the hinge loss and a bias. It regularises that bias
 * and so has another objective, and the two are compared by accuracy.
 */
record LinearSuite(Workspace workspace) {
  /** In shares of the test rows. LIBLINEAR often stops at its limit of iterations. */
  private static final double MOST_BEHIND = 0.002;

  private record Peer(double fit, double whole, double accuracy) {}

  String markdown() throws IOException, InterruptedException {
    Markdown table = new Markdown(1, "Fit", "LIBLINEAR, default", "at 0.001", "Gramian", "ratio");
    List<Double> ratios = new ArrayList<>();
    for (Case problem : Case.LINEAR) {
      Peer theirs = liblinear(problem, Case.TOLERANCE);
      whole(problem, theirs, 1);
      double ours =
          TimedProcess.succeed(new GramianRuns(workspace).warmFit(problem)).number("all threads");
      ratios.add(theirs.fit / ours);
      table.add(problem.title(), liblinear(problem, 0.1).fit, theirs.fit, ours, theirs.fit / ours);
    }
    table.add("**geometric mean**", "", "", "", Figures.geometricMean(ratios));
    Peer theirs = liblinear(Case.MILLION, Case.TOLERANCE);
    double ours = whole(Case.MILLION, theirs, Figures.RUNS);
    return table
        + "\n"
        + new Markdown(1, "Process", "LIBLINEAR, default", "at 0.001", "Gramian", "ratio")
            .add(
                "A million generated rows",
                liblinear(Case.MILLION, 0.1).whole,
                theirs.whole,
                ours,
                theirs.whole / ours);
  }

  private double whole(Case problem, Peer reference, int times)
      throws IOException, InterruptedException {
    GramianRuns gramian = new GramianRuns(workspace);
    List<TimedProcess> runs = TimedProcess.repeat(gramian.train(problem), times);
    Model model = Model.load(workspace.model(problem));
    double accuracy = gramian.accuracy(problem, model);
    Timing.expect(
        model.report().gap() <= Case.TOLERANCE && accuracy >= reference.accuracy - MOST_BEHIND,
        problem.key()
            + " does not count: its accuracy is "
            + accuracy
            + " against "
            + reference.accuracy
            + ".");
    return TimedProcess.median(runs, TimedProcess::seconds);
  }

  private Peer liblinear(Case problem, double tolerance) throws IOException, InterruptedException {
    String data = workspace.data(problem, "train").toString();
    String model = workspace.file("models", problem.key() + ".liblinear").toString();
    // It checks its settings after reading, so a bad C times the reading alone.
    List<TimedProcess> readings = new ArrayList<>();
    while (readings.size() < Figures.RUNS) {
      readings.add(TimedProcess.run(List.of("liblinear-train", "-B", "1", "-c", "0", data, model)));
    }
    List<TimedProcess> runs =
        TimedProcess.repeat(
            List.of(
                "liblinear-train",
                "-s",
                "3",
                "-B",
                "1",
                "-c",
                "" + problem.c(),
                "-e",
                "" + tolerance,
                data,
                model),
            Figures.RUNS);
    TimedProcess test =
        TimedProcess.succeed(
            List.of(
                "liblinear-predict",
                workspace.data(problem, "test").toString(),
                model,
                model + ".predictions"));
    return new Peer(
        TimedProcess.median(runs, TimedProcess::secondsToLastOutput)
            - TimedProcess.median(readings, TimedProcess::secondsToLastOutput),
        TimedProcess.median(runs, TimedProcess::seconds),
        test.numbers("Accuracy = (\\S+)%").findFirst().orElseThrow() / 100);
  }
}
