package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Times LIBSVM's own programs, and takes their result as the reference. */
record LibsvmPeer(Workspace workspace) {
  static Path model(Workspace workspace, Case problem) throws IOException {
    return workspace.file("models", problem.key() + ".libsvm");
  }

  /** Some runs of svm-train, and the median time of their fits. */
  record Fits(List<TimedProcess> runs, double seconds) {
    double[] objectives() {
      return runs.get(0).numbers("obj = (\\S+),").toArray();
    }
  }

  /** Takes flags that override the case's own. */
  Fits fit(Case problem, List<String> flags, Path model) throws IOException, InterruptedException {
    String data = workspace.data(problem, "train").toString();
    List<String> train =
        Stream.of(
                List.of(program("svm-train")),
                problem.libsvmFlags(),
                flags,
                List.of(data, model.toString()))
            .flatMap(List::stream)
            .toList();
    // svm-train checks its settings after reading, so a bad C times the reading alone.
    double reading =
        TimedProcess.run(List.of(program("svm-train"), "-c", "0", data, model.toString()))
            .secondsToLastOutput();
    List<TimedProcess> runs = TimedProcess.repeat(train, Figures.RUNS);
    // It prints its last line when the fit ends, and writes the model in silence.
    return new Fits(runs, TimedProcess.median(runs, TimedProcess::secondsToLastOutput) - reading);
  }

  Figures measure(Case problem) throws IOException, InterruptedException {
    Path model = model(workspace, problem);
    Fits fits = fit(problem, List.of(), model);
    List<TimedProcess> runs = fits.runs;
    Figures figures =
        new Figures()
            .put(Figures.FIT, fits.seconds)
            .put(Figures.WHOLE, TimedProcess.median(runs, TimedProcess::seconds))
            .put(Figures.MEGABYTES, TimedProcess.median(runs, TimedProcess::peakMegabytes));
    double[] objectives = fits.objectives();
    if (objectives.length == 1) {
      figures.put(Figures.OBJECTIVE, objectives[0]);
    }
    if (objectives.length > 1
        || problem.isPredicted()
        || (problem.hasLargeC() && problem.epsilon().isEmpty())) {
      predict(problem, model.toString(), figures);
    }
    return runs.size() == 1 ? figures.put(Figures.TIMED_ONCE, 1) : figures;
  }

  /** Predicting a file of one row times the loading of the model, which is left out. */
  private void predict(Case problem, String model, Figures figures)
      throws IOException, InterruptedException {
    double loading =
        TimedProcess.succeed(
                List.of(
                    program("svm-predict"),
                    workspace.data(problem.head(1), "test").toString(),
                    model,
                    model + ".predictions"))
            .seconds();
    TimedProcess run =
        TimedProcess.succeed(
            List.of(
                program("svm-predict"),
                workspace.data(problem, "test").toString(),
                model,
                model + ".predictions"));
    figures
        .put(Figures.ACCURACY, run.numbers("Accuracy = (\\S+)%").findFirst().orElseThrow() / 100)
        .put(Figures.PREDICT, run.seconds() - loading);
  }

  String program(String name) {
    return workspace.work().resolve("peers/bin").resolve(name).toString();
  }
}
