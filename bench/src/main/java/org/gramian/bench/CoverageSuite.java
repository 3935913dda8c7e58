package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.internal.text.Numbers;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Evaluation;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Trainer;

/** Measures how many test rows a coverage holds, and the time of reasons by column. */
record CoverageSuite(Workspace workspace) {
  private static final int ROWS = 2000;
  private static final double LEVEL = 0.9;

  Markdown coverage() throws IOException {
    Markdown table =
        new Markdown(
            1, "Coverage of 0.9", "test rows", "covered", "classes in a set", "covered by gp");
    List<Double> shares = new ArrayList<>();
    for (PublicTable data : PublicTable.ALL) {
      Evaluation scores = covered(data, data.hasClasses() ? Learner.SVC : Learner.SVR);
      shares.add(of(scores, "coverage"));
      table.add(
          data.name(),
          Numbers.grouped(scores.rows()),
          of(scores, "coverage"),
          data.hasClasses() ? of(scores, "mean_set_size") : "",
          data.hasClasses() ? "" : of(covered(data, Learner.GP), "coverage"));
    }
    return table.add(
        "**mean**",
        "",
        shares.stream().mapToDouble(share -> share).average().orElseThrow(),
        "",
        "");
  }

  private Evaluation covered(PublicTable data, Learner learner) throws IOException {
    return Trainer.defaults()
        .learner(learner)
        .coverage(LEVEL)
        .fit(Dataset.read(DataSource.of(data.training(workspace, ROWS))))
        .evaluate(DataSource.of(data.test(workspace)), Resources.defaults());
  }

  private static double of(Evaluation scores, String metric) {
    return Objects.requireNonNull(scores.metrics().get(metric)).orElseThrow();
  }

  Markdown reasons() throws IOException, InterruptedException {
    Path file = workspace.unpacked("tables", "credit-g.arff");
    Dataset data = Dataset.read(DataSource.of(file));
    Path model = workspace.file("models", "credit.model");
    Markdown table = new Markdown(1, "Reasons on credit-g", "ms a row");
    for (String kernel : List.of("gaussian()", "matern()")) {
      Model fitted = Trainer.defaults().kernel(kernel).fit(data);
      fitted.save(model);
      List<String> command =
          workspace.launcher(
              "explain",
              model.toString(),
              file.toString(),
              "-o",
              workspace.file("tables", "reasons.csv").toString());
      table.add(
          kernel,
          1e3
              * TimedProcess.median(
                  TimedProcess.repeat(command, Figures.RUNS), TimedProcess::seconds)
              / fitted.report().rows());
    }
    return table;
  }
}
