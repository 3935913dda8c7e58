package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times LIBSVM's own programs, and takes their result as the reference. */
record LibsvmPeer(Workspace workspace) {
  /** A run that takes longer is timed once per machine. */
  private static final double MOST_SECONDS_TO_REPEAT = 120;

  Figures measure(Case problem) throws IOException, InterruptedException {
    Path once = workspace.file("timed-once", problem.name() + ".libsvm");
    if (Files.exists(once)) {
      return Figures.load(once);
    }
    String data = workspace.data(problem, "train").toString();
    String model = workspace.file("models", problem.name() + ".libsvm").toString();
    List<String> train = new ArrayList<>(List.of(program("svm-train")));
    train.addAll(problem.libsvmFlags());
    train.addAll(List.of(data, model));
    // svm-train checks its settings after reading, so a bad C times the reading alone.
    double reading =
        TimedProcess.run(List.of(program("svm-train"), "-c", "0", data, model))
            .secondsToLastOutput();
    List<TimedProcess> runs = new ArrayList<>(List.of(TimedProcess.succeed(train)));
    boolean slow = runs.get(0).seconds() > MOST_SECONDS_TO_REPEAT;
    while (!slow && runs.size() < Figures.RUNS) {
      runs.add(TimedProcess.succeed(train));
    }
    // It prints its last line when the fit ends, and writes the model in silence.
    Figures figures =
        new Figures()
            .put(
                Figures.FIT,
                Figures.median(runs.stream().mapToDouble(TimedProcess::secondsToLastOutput))
                    - reading)
            .put(Figures.WHOLE, Figures.median(runs.stream().mapToDouble(TimedProcess::seconds)))
            .put(
                Figures.MEGABYTES,
                Figures.median(runs.stream().mapToDouble(TimedProcess::peakMegabytes)));
    double[] objectives = runs.get(0).numbers("obj = (\\S+),").toArray();
    if (objectives.length == 1) {
      figures.put(Figures.OBJECTIVE, objectives[0]);
    } else {
      figures.put(Figures.ACCURACY, accuracy(problem, model));
    }
    if (slow) {
      figures.put(Figures.TIMED_ONCE, 1).save(once);
    }
    return figures;
  }

  private double accuracy(Case problem, String model) throws IOException, InterruptedException {
    String test = workspace.data(problem, "test").toString();
    TimedProcess run =
        TimedProcess.succeed(List.of(program("svm-predict"), test, model, model + ".predictions"));
    return run.numbers("Accuracy = (\\S+)%").findFirst().orElseThrow() / 100;
  }

  private String program(String name) {
    return workspace.work().resolve("peers/bin").resolve(name).toString();
  }
}
