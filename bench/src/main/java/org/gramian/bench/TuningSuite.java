package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.internal.text.Numbers;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Evaluation;
import org.gramian.pipeline.Split;
import org.gramian.pipeline.Trainer;

/**
 * Times grid searches on part of a9a. As a program it takes the file and the values of C, and
 * prints each candidate's accuracy under plain cv.
 */
public record TuningSuite(Workspace workspace) {
  private static final int ROWS = 10_000;
  private static final double MOST_POINTS_FROM_CV = 0.2;
  private static final List<Double> NEAR_COSTS = List.of(0.0625, 0.25, 1.0, 4.0, 16.0);
  private static final List<Double> WIDE_COSTS = List.of(0.25, 2.0, 16.0, 128.0, 1024.0);
  private static final List<Double> GAMMAS = List.of(0.003125, 0.0125, 0.05, 0.2, 0.8);

  Markdown markdown() throws IOException, InterruptedException {
    Markdown table =
        new Markdown(1, "5 folds × 5 C × 5 γ", "svm-train -v 5", "gramian tune", "ratio");
    addSearch("C from 1/16 to 16", NEAR_COSTS, table);
    addSearch("C from 1/4 to 1,024", WIDE_COSTS, table);
    return table;
  }

  private void addSearch(String title, List<Double> costs, Markdown table)
      throws IOException, InterruptedException {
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
                braces(costs),
                "--kernel",
                "gaussian(gamma=" + braces(GAMMAS) + ")"),
            Figures.RUNS);
    double ours = TimedProcess.median(runs, TimedProcess::seconds);
    double[] all = runs.get(0).numbers("\"accuracy\":([\\d.]+)").toArray();
    // The baseline and the best come before the trials.
    double[] tuned = Arrays.copyOfRange(all, all.length - costs.size() * GAMMAS.size(), all.length);
    double[] separate =
        workspace
            .inOwnJvm(
                TuningSuite.class,
                Stream.concat(Stream.of(data), costs.stream().map(Numbers::exact))
                    .toArray(String[]::new))
            .numbers("accuracy: (\\S+)")
            .toArray();
    double difference =
        IntStream.range(0, separate.length)
            .mapToDouble(k -> 100 * Math.abs(tuned[k] - separate[k]))
            .max()
            .orElseThrow();
    Timing.expect(
        difference <= MOST_POINTS_FROM_CV,
        "a trial does not count: its accuracy is " + difference + " points from that of cv.");
    double theirs = libsvmLoop(data, costs);
    table.add(title, theirs, ours, theirs / ours);
  }

  private static String braces(List<Double> values) {
    return values.stream().map(Numbers::exact).collect(Collectors.joining(",", "{", "}"));
  }

  /** The slowest candidates go first, so that no core waits at the end. */
  private double libsvmLoop(String data, List<Double> costs)
      throws IOException, InterruptedException {
    int cores = Runtime.getRuntime().availableProcessors();
    List<Callable<TimedProcess>> jobs = new ArrayList<>();
    for (double gamma : GAMMAS) {
      for (double c : costs) {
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
      for (String c : List.of(args).subList(1, args.length)) {
        Evaluation scores =
            Trainer.defaults()
                .kernel("gaussian(gamma=" + gamma + ")")
                .c(Double.parseDouble(c))
                .crossValidate(data, Split.stratified(5, 0))
                .overall();
        System.out.println(
            "accuracy: " + Objects.requireNonNull(scores.metrics().get("accuracy")).orElseThrow());
      }
    }
  }
}
