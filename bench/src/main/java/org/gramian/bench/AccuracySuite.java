package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compares the test errors of tune with those of boosted trees. */
record AccuracySuite(Workspace workspace) {
  private static final int ROWS = 2000;
  private static final List<String> LARGE = List.of("pol", "kin40k", "pumadyn32nm");

  private record Result(double error, double seconds) {}

  Markdown onSamples() throws IOException, InterruptedException {
    Markdown table =
        new Markdown(
            1,
            "Test error",
            "Trees",
            "s",
            "LightGBM",
            "s",
            "Gramian",
            "s",
            "÷ trees",
            "÷ LightGBM");
    List<Double> overTrees = new ArrayList<>();
    List<Double> overTuned = new ArrayList<>();
    List<Double> seconds = new ArrayList<>();
    for (PublicTable data : PublicTable.ALL) {
      Result trees = peer("default", data, ROWS);
      Result tuned = peer("tuned", data, ROWS);
      Result ours = gramian(data, ROWS);
      overTrees.add(ours.error / trees.error);
      overTuned.add(ours.error / tuned.error);
      seconds.add(ours.seconds);
      table.add(
          data.name(),
          trees.error,
          trees.seconds,
          tuned.error,
          tuned.seconds,
          ours.error,
          ours.seconds,
          ours.error / trees.error,
          ours.error / tuned.error);
    }
    return table.add(
        "**geometric mean**",
        "",
        "",
        "",
        "",
        "",
        Figures.geometricMean(seconds),
        Figures.geometricMean(overTrees),
        Figures.geometricMean(overTuned));
  }

  Markdown onAllRows() throws IOException, InterruptedException {
    Markdown table = new Markdown(1, "All training rows", "LightGBM", "s", "Gramian", "s", "ratio");
    for (String name : LARGE) {
      PublicTable data = PublicTable.named(name);
      Result tuned = peer("tuned", data, Integer.MAX_VALUE);
      Result ours = gramian(data, Integer.MAX_VALUE, "--time-limit", "5m");
      table.add(
          name, tuned.error, tuned.seconds, ours.error, ours.seconds, ours.error / tuned.error);
    }
    return table;
  }

  private Result peer(String mode, PublicTable data, int rows)
      throws IOException, InterruptedException {
    TimedProcess run =
        TimedProcess.succeed(
            workspace.peer(
                "python",
                "trees.py",
                mode,
                data.hasClasses() ? "classes" : "numbers",
                data.training(workspace, rows).toString(),
                data.test(workspace).toString()));
    return new Result(run.number("error"), run.number("fit"));
  }

  private Result gramian(PublicTable data, int rows, String... flags)
      throws IOException, InterruptedException {
    Path model = workspace.file("models", data.name() + "-tuned.model");
    List<String> command =
        new ArrayList<>(
            workspace.launcher(
                "tune",
                data.training(workspace, rows).toString(),
                "--target",
                "y",
                "-o",
                model.toString()));
    command.addAll(List.of(flags));
    TimedProcess run = TimedProcess.succeed(command);
    return new Result(data.error(workspace, model), run.seconds());
  }
}
