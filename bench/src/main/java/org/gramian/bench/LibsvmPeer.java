package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times LIBSVM's own programs, and takes their result as the reference. */
record LibsvmPeer(Workspace workspace) {
  static Path model(Workspace workspace, Case problem) throws IOException {
    return workspace.file("models", problem.name() + ".libsvm");
  }

  Figures measure(Case problem) throws IOException, InterruptedException {
    String data = workspace.data(problem, "train").toString();
    String model = model(workspace, problem).toString();
    List<String> train = new ArrayList<>(List.of(program("svm-train")));
    train.addAll(problem.libsvmFlags());
    train.addAll(List.of(data, model));
    // svm-train checks its settings after reading, so a bad C times the reading alone.
    double reading =
        TimedProcess.run(List.of(program("svm-train"), "-c", "0", data, model))
            .secondsToLastOutput();
    List<TimedProcess> runs = TimedProcess.repeat(train, Figures.RUNS);
    // It prints its last line when the fit ends, and writes the model in silence.
    Figures figures =
        new Figures()
            .put(
                Figures.FIT, TimedProcess.median(runs, TimedProcess::secondsToLastOutput) - reading)
            .put(Figures.WHOLE, TimedProcess.median(runs, TimedProcess::seconds))
            .put(Figures.MEGABYTES, TimedProcess.median(runs, TimedProcess::peakMegabytes));
    double[] objectives = runs.get(0).numbers("obj = (\\S+),").toArray();
    if (objectives.length == 1) {
      figures.put(Figures.OBJECTIVE, objectives[0]);
    }
    if (objectives.length > 1 || problem.isPredicted()) {
      predict(problem, model, figures);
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
