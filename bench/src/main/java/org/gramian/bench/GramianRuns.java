package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.gramian.Resources;
import org.gramian.data.DataSource;
import org.gramian.pipeline.Evaluation;
import org.gramian.pipeline.Model;

/** Times Gramian, each case in fresh JVMs, and checks that its answer is the reference's. */
record GramianRuns(Workspace workspace) {
  private static final double OBJECTIVE_TOLERANCE = 1e-4;
  private static final double ACCURACY_TOLERANCE = 0.002;

  Figures measure(Case problem, Figures reference) throws IOException, InterruptedException {
    String data = workspace.data(problem, "train").toString();
    Path model = workspace.file("models", problem.name() + ".model");
    List<String> train =
        new ArrayList<>(
            List.of(
                workspace.root().resolve("gramian").toString(),
                "train",
                data,
                "-o",
                model.toString()));
    train.addAll(problem.gramianFlags());
    List<TimedProcess> runs = new ArrayList<>();
    while (runs.size() < Figures.RUNS) {
      runs.add(TimedProcess.succeed(train));
    }
    Figures figures = checked(problem, Model.load(model), reference);
    TimedProcess warm = workspace.inOwnJvm(WarmFit.class, problem.name(), data, model.toString());
    return figures
        .put(Figures.FIT, Figures.median(warm.numbers("all threads: (\\S+)")))
        .put(Figures.FIT_ONE_THREAD, Figures.median(warm.numbers("one thread: (\\S+)")))
        .put(Figures.WHOLE, Figures.median(runs.stream().mapToDouble(TimedProcess::seconds)))
        .put(
            Figures.MEGABYTES,
            Figures.median(runs.stream().mapToDouble(TimedProcess::peakMegabytes)));
  }

  /** Returns the table of {@link MklFits}. */
  String kernelLearning() throws IOException, InterruptedException {
    String data = workspace.data(Case.named("ijcnn1"), "train").toString();
    return workspace
        .inOwnJvm(MklFits.class, data)
        .output()
        .lines()
        .filter(line -> line.startsWith("|"))
        .collect(Collectors.joining("\n", "", "\n"));
  }

  private Figures checked(Case problem, Model model, Figures reference) throws IOException {
    boolean single = reference.has(Figures.OBJECTIVE);
    String measure = single ? Figures.OBJECTIVE : Figures.ACCURACY;
    double ours = single ? model.report().objective().orElseThrow() : accuracy(problem, model);
    double theirs = reference.get(measure);
    double allowed = single ? OBJECTIVE_TOLERANCE * Math.abs(theirs) : ACCURACY_TOLERANCE;
    if (Math.abs(ours - theirs) > allowed || model.report().gap() > Case.TOLERANCE) {
      throw new BenchmarkException(
          problem.name()
              + " does not count: its "
              + measure
              + " is "
              + ours
              + " against "
              + theirs
              + ", and its gap "
              + model.report().gap()
              + ".");
    }
    return new Figures().put(measure, ours);
  }

  private double accuracy(Case problem, Model model) throws IOException {
    Evaluation scores =
        model.evaluate(DataSource.of(workspace.data(problem, "test")), Resources.defaults());
    return Objects.requireNonNull(scores.metrics().get("accuracy")).orElseThrow();
  }
}
