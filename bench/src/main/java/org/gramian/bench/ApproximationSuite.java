package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.gramian.Resources;
import org.gramian.model.FitReport;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Trainer;

/** Times approximate fits. As a program it takes a case, its training file and its test file. */
public record ApproximationSuite(Workspace workspace) {
  private static final int RANK = 1000;

  Markdown markdown() throws IOException, InterruptedException {
    Markdown table =
        new Markdown(
            1,
            "Rank 1,000",
            "Fit: scikit-learn",
            "Gramian",
            "ratio",
            "Accuracy, %: scikit-learn",
            "Gramian",
            "exact");
    for (Case problem : List.of(Case.named("a9a"), Case.named("ijcnn1"))) {
      String training = workspace.data(problem, "train").toString();
      String test = workspace.data(problem, "test").toString();
      TimedProcess theirs =
          TimedProcess.succeed(
              workspace.peer(
                  "python",
                  "nystroem.py",
                  training,
                  test,
                  "" + problem.c(),
                  "" + problem.gamma(),
                  "" + RANK));
      TimedProcess ours =
          workspace.inOwnJvm(ApproximationSuite.class, problem.name(), training, test);
      table.add(
          problem.name(),
          theirs.number("fit"),
          ours.number("fit"),
          theirs.number("fit") / ours.number("fit"),
          Markdown.percent(theirs.number("accuracy")),
          Markdown.percent(ours.number("accuracy")),
          Markdown.percent(ours.number("exact")));
    }
    return table;
  }

  static double accuracy(Model model, String test) throws IOException {
    return Objects.requireNonNull(
            model
                .evaluate(DataSource.of(Path.of(test)), Resources.defaults())
                .metrics()
                .get("accuracy"))
        .orElseThrow();
  }

  public static void main(String[] args) throws IOException {
    Trainer exact = Case.named(args[0]).trainer(Runtime.getRuntime().availableProcessors());
    Dataset data = Dataset.read(DataSource.of(Path.of(args[1])));
    Timing.printWarm(
        "fit",
        () -> {
          FitReport report = exact.approximate(RANK).fit(data).report();
          return () -> Timing.expect(report.converged(), "the fit did not converge.");
        });
    System.out.println("accuracy: " + accuracy(exact.approximate(RANK).fit(data), args[2]));
    System.out.println("exact: " + accuracy(exact.fit(data), args[2]));
  }
}
