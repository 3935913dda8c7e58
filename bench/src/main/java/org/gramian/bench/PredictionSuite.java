package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import org.gramian.Resources;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Prediction;

/** Times prediction. As a program it takes Gramian's model, LIBSVM's, and the test file. */
public record PredictionSuite(Workspace workspace, Measurements measurements) {
  /** One at a time, each tool predicts the same first rows. */
  private static final int SINGLE_ROWS = 100;

  Markdown markdown() throws IOException, InterruptedException {
    Markdown table =
        new Markdown(
            1,
            "Prediction",
            "Batch: LIBSVM",
            "oneDAL",
            "Gramian",
            "× LIBSVM",
            "× oneDAL",
            "One row, µs: LIBSVM in Java",
            "Gramian",
            "ratio");
    for (Case problem : Case.SUITE.stream().filter(Case::isPredicted).toList()) {
      double libsvm = measurements.of(problem, Tool.LIBSVM).get(Figures.PREDICT);
      double oneDal = measurements.of(problem, Tool.ONEDAL).get(Figures.PREDICT);
      TimedProcess run =
          workspace.inOwnJvm(
              PredictionSuite.class,
              workspace.model(problem).toString(),
              LibsvmPeer.model(workspace, problem).toString(),
              workspace.data(problem, "test").toString());
      double batch = run.number("batch");
      double ours = 1e6 * run.number("ours") / SINGLE_ROWS;
      double theirs = 1e6 * run.number("theirs") / SINGLE_ROWS;
      table.add(
          problem.name(),
          libsvm,
          oneDal,
          batch,
          libsvm / batch,
          oneDal / batch,
          theirs,
          ours,
          theirs / ours);
    }
    return table;
  }

  public static void main(String[] args) throws IOException {
    Model ours = Model.load(Path.of(args[0]));
    libsvm.svm_model theirs = libsvm.svm.svm_load_model(args[1]);
    Dataset all = Dataset.read(DataSource.of(Path.of(args[2])));
    Examples some = Examples.read(Path.of(args[2]), SINGLE_ROWS);
    libsvm.svm_node[][] nodes = some.nodes();
    double accuracy = some.score(row -> libsvm.svm.svm_predict(theirs, nodes[row]), false);
    Function<IntToDoubleFunction, Runnable> scored =
        predictions -> {
          double score = some.score(predictions, false);
          return () ->
              Timing.expect(
                  Math.abs(score - accuracy) < 1.5 / SINGLE_ROWS,
                  "the predictions differ from LIBSVM's.");
        };
    Timing.printWarm(
        "batch",
        () -> {
          List<Prediction> predictions = ours.predict(all, Resources.defaults());
          return scored.apply(row -> Double.parseDouble(predictions.get(row).label()));
        });
    Timing.printWarm(
        "ours",
        () ->
            scored.apply(row -> Double.parseDouble(ours.predict(some.vectors().get(row)).label())));
    Timing.printWarm(
        "theirs", () -> scored.apply(row -> libsvm.svm.svm_predict(theirs, nodes[row])));
  }
}
