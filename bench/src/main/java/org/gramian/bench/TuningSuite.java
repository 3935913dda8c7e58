package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.internal.text.Numbers;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Evaluation;
import org.gramian.pipeline.Split;
import org.gramian.pipeline.Trainer;

/**
 * Times a grid search on part of a9a. The grid steps by factors of four about the suite's own
 * setting. As a program it takes the file, and prints each candidate's accuracy under plain cv.
 */
public record TuningSuite(Workspace workspace) {
  private static final int ROWS = 10_000;
  private static final List<Double> COSTS = List.of(0.0625, 0.25, 1.0, 4.0, 16.0);
  private static final List<Double> GAMMAS = List.of(0.003125, 0.0125, 0.05, 0.2, 0.8);

  Markdown markdown() throws IOException, InterruptedException {
    String data = workspace.data(Case.named("a9a").head(ROWS), "train").toString();
    List<TimedProcess> runs =
        TimedProcess.repeat(
            workspace.launcher(
                "tune",
                data,
                "-o",
                workspace.file("models", "tuned.model").toString(),
                "--json",
                "-q",
                "-C",
                braces(COSTS),
                "--kernel",
                "gaussian(gamma=" + braces(GAMMAS) + ")"),
            Figures.RUNS);
    double ours = TimedProcess.median(runs, TimedProcess::seconds);
    double[] tuned = runs.get(0).numbers("\"accuracy\":([\\d.]+)").skip(1).toArray();
    double[] separate =
        workspace.inOwnJvm(TuningSuite.class, data).numbers("accuracy: (\\S+)").toArray();
    double difference =
        IntStream.range(0, separate.length)
            .mapToDouble(k -> 100 * Math.abs(tuned[k] - separate[k]))
            .max()
            .orElseThrow();
    double theirs = libsvmLoop(data);
    return new Markdown(
            1,
            "Search, whole process",
            "svm-train -v 5 on all cores",
            "gramian tune",
            "ratio",
            "Most points from cv")
        .add("5 folds × 5 C × 5 γ, 10,000 rows of a9a", theirs, ours, theirs / ours, difference);
  }

  private static String braces(List<Double> values) {
    return values.stream().map(Numbers::exact).collect(Collectors.joining(",", "{", "}"));
  }

  /** The slowest candidates go first, so that no core waits at the end. */
  private double libsvmLoop(String data) throws IOException, InterruptedException {
    int cores = Runtime.getRuntime().availableProcessors();
    List<Callable<TimedProcess>> jobs = new ArrayList<>();
    for (double gamma : GAMMAS) {
      for (double c : COSTS) {
        jobs.add(
            0,
            () ->
                TimedProcess.succeed(
                    List.of(
                        new LibsvmPeer(workspace).program("svm-train"),
                        "-q",
                        "-v",
                        "5",
                        "-c",
                        "" + c,
                        "-g",
                        "" + gamma,
                        "-m",
                        "" + Case.CACHE_MEGABYTES / cores,
                        data)));
      }
    }
    ExecutorService pool = Executors.newFixedThreadPool(cores);
    long start = System.nanoTime();
    try {
      for (Future<TimedProcess> job : pool.invokeAll(jobs)) {
        job.get();
      }
      return (System.nanoTime() - start) / 1e9;
    } catch (ExecutionException e) {
      throw new IOException(e.getCause());
    } finally {
      pool.shutdown();
    }
  }

  public static void main(String[] args) throws IOException {
    Dataset data = Dataset.read(DataSource.of(Path.of(args[0])));
    for (double gamma : GAMMAS) {
      for (double c : COSTS) {
        Evaluation scores =
            Trainer.defaults()
                .kernel("gaussian(gamma=" + gamma + ")")
                .c(c)
                .crossValidate(data, Split.stratified(5, 0))
                .overall();
        System.out.println(
            "accuracy: " + Objects.requireNonNull(scores.metrics().get("accuracy")).orElseThrow());
      }
    }
  }
}
