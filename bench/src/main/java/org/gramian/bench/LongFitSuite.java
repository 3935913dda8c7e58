package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.internal.text.Numbers;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Trainer;

/**
 * Checks the estimate of the time left in long fits, and interrupts and resumes them. As a program
 * it takes a file and options by name, and prints how far off the estimates were.
 */
public record LongFitSuite(Workspace workspace) {
  /** Estimates count once this share of the time has passed. */
  private static final double SETTLED = 0.2;

  /** Near the end, a second is a large share of what is left. */
  private static final double NEARLY_DONE = 0.8;

  private record Kind(String title, int rows, String learner, String c) {}

  Markdown markdown() throws IOException, InterruptedException {
    Markdown table =
        new Markdown(
            1,
            "Generated rows",
            "Fit",
            "Estimate ÷ time left: at a fifth",
            "least",
            "most",
            "Resumed from half",
            "Objective's relative difference");
    for (Kind kind :
        List.of(
            new Kind("svc", 350_000, "svc", "1"),
            new Kind("svc, C = 100", 60_000, "svc", "100"),
            new Kind("svr", 200_000, "svr", "1"),
            new Kind("ridge", 30_000, "ridge", "10"))) {
      String file = Curved.training(workspace, kind.rows);
      TimedProcess whole =
          workspace.inOwnJvm(
              LongFitSuite.class,
              file,
              "learner",
              kind.learner,
              "C",
              kind.c,
              "kernel",
              Curved.KERNEL);
      Path model = workspace.file("models", "long.model");
      Path partial = Path.of(model + ".partial");
      Files.deleteIfExists(partial);
      List<String> train =
          workspace.launcher(
              "train",
              file,
              "--learner",
              kind.learner,
              "-C",
              kind.c,
              "--kernel",
              Curved.KERNEL,
              "--json",
              "-q",
              "-o",
              model.toString());
      TimedProcess.run(
          Stream.concat(
                  Stream.of("timeout", "--signal=INT", "" + whole.number("fit") / 2),
                  train.stream())
              .toList());
      TimedProcess resumed =
          TimedProcess.succeed(
              Stream.concat(train.stream(), Stream.of("--warm-start", partial.toString()))
                  .toList());
      table.add(
          kind.title + ", " + Numbers.grouped(kind.rows),
          whole.number("fit"),
          whole.number("first"),
          whole.number("least"),
          whole.number("most"),
          resumed.numbers("\"fit_seconds\":([\\d.]+)").sum(),
          String.format(
              Locale.ROOT,
              "%.0e",
              Math.abs(
                  resumed.numbers("\"objective\":([-\\d.eE]+)").sum() / whole.number("objective")
                      - 1)));
    }
    return table;
  }

  public static void main(String[] args) throws IOException {
    Trainer trainer = Trainer.defaults();
    for (int k = 1; k < args.length; k += 2) {
      trainer = trainer.set(args[k], args[k + 1]);
    }
    Dataset data = Dataset.read(DataSource.of(Path.of(args[0])));
    NavigableMap<Long, Double> fractions = new TreeMap<>();
    long start = System.nanoTime();
    Model model =
        trainer
            .resources(
                Resources.defaults()
                    .listener(
                        new Listener() {
                          @Override
                          public void progress(double fraction, double gap) {
                            fractions.put(System.nanoTime(), fraction);
                          }
                        }))
            .fit(data);
    long end = System.nanoTime();
    // As on the command line, the clock starts with the first report.
    double[] ratios =
        fractions
            .subMap(
                start + (long) (SETTLED * (double) (end - start)),
                start + (long) (NEARLY_DONE * (double) (end - start)))
            .entrySet()
            .stream()
            .mapToDouble(
                report ->
                    (double) (report.getKey() - fractions.firstKey())
                        * (1 / report.getValue() - 1)
                        / (double) (end - report.getKey()))
            .toArray();
    System.out.println("fit: " + (end - start) / 1e9);
    System.out.println("first: " + ratios[0]);
    System.out.println("least: " + Arrays.stream(ratios).min().orElseThrow());
    System.out.println("most: " + Arrays.stream(ratios).max().orElseThrow());
    System.out.println("objective: " + model.report().objective().orElseThrow());
  }
}
