package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.gramian.Resources;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Evaluation;
import org.gramian.pipeline.Model;

/** Times Gramian, each case in fresh JVMs, and checks that its answer is the reference's. */
record GramianRuns(Workspace workspace) {
  Figures measure(Case problem, Figures reference) throws IOException, InterruptedException {
    List<TimedProcess> runs = TimedProcess.repeat(train(problem), Figures.RUNS);
    Figures figures = checked(problem, Model.load(workspace.model(problem)), reference);
    List<String> both = new ArrayList<>(warmFit(problem));
    both.add("and one thread");
    TimedProcess warm = TimedProcess.succeed(both);
    return figures
        .put(Figures.FIT, warm.number("all threads"))
        .put(Figures.FIT_ONE_THREAD, warm.number("one thread"))
        .put(
            Figures.FIRST_FIT,
            Figures.median(
                runs.stream().flatMapToDouble(run -> run.numbers("fit seconds +(\\S+)"))))
        .put(Figures.WHOLE, TimedProcess.median(runs, TimedProcess::seconds))
        .put(Figures.MEGABYTES, TimedProcess.median(runs, TimedProcess::peakMegabytes));
  }

  List<String> train(Case problem) throws IOException {
    List<String> train =
        new ArrayList<>(
            workspace.launcher(
                "train",
                workspace.data(problem, "train").toString(),
                "-o",
                workspace.model(problem).toString()));
    train.addAll(problem.gramianFlags());
    return train;
  }

  List<String> warmFit(Case problem) throws IOException {
    return workspace.jvm(
        WarmFit.class,
        problem.key(),
        workspace.data(problem, "train").toString(),
        workspace.model(problem).toString());
  }

  /** Times the fit in a JVM without any option, which has the plain back end. */
  Figures asLibrary(Case problem) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(warmFit(problem));
    command.removeAll(workspace.jvmOptions());
    return new Figures().put(Figures.FIT, TimedProcess.succeed(command).number("all threads"));
  }

  /** Times the fit on the JDK that OTHER_JAVA_HOME names, if it is set. */
  Figures onOtherJdk(Case problem) throws IOException, InterruptedException {
    String home = System.getenv("OTHER_JAVA_HOME");
    if (home == null) {
      return new Figures();
    }
    List<String> command = new ArrayList<>(warmFit(problem));
    command.set(0, Path.of(home, "bin", "java").toString());
    return new Figures().put(Figures.FIT, TimedProcess.succeed(command).number("all threads"));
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

  Figures checked(Case problem, Model model, Figures reference) throws IOException {
    Figures ours = new Figures();
    model.report().objective().ifPresent(value -> ours.put(Figures.OBJECTIVE, value));
    if (reference.has(Figures.ACCURACY)) {
      ours.put(Figures.ACCURACY, accuracy(problem, model));
    }
    String measure = reference.measure();
    // At large C, LIBSVM's kernel values in float shift the objective that it prints.
    boolean agrees =
        reference.agrees(measure, ours.get(measure))
            || (problem.hasLargeC()
                && reference.agrees(Figures.ACCURACY, ours.get(Figures.ACCURACY)));
    Timing.expect(
        agrees && model.report().gap() <= Case.TOLERANCE,
        problem.key()
            + " does not count: its "
            + measure
            + " is "
            + ours.get(measure)
            + " against "
            + reference.get(measure)
            + ", and its gap "
            + model.report().gap()
            + ".");
    return ours;
  }

  double accuracy(Case problem, Model model) throws IOException {
    Evaluation scores =
        model.evaluate(DataSource.of(workspace.data(problem, "test")), Resources.defaults());
    return Objects.requireNonNull(scores.metrics().get("accuracy")).orElseThrow();
  }
}
