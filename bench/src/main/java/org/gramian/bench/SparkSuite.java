package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.gramian.internal.text.Numbers;
import org.gramian.pipeline.Model;

/** Runs fits on a local cluster, beside the same fits by one process. */
record SparkSuite(Workspace workspace) {
  private static final int ROWS = 350_000;
  private static final String TRAFFIC = "The fit took (\\d+) rounds";

  private record Job(
      String name,
      String learner,
      String training,
      String test,
      String kernel,
      double c,
      int rank) {
    @Override
    public String toString() {
      return String.join("\t", name, learner, training, test, kernel, "" + c, "" + rank);
    }
  }

  String markdown() throws IOException, InterruptedException {
    List<Job> real =
        List.of(
            new Job(
                "a9a",
                "svc",
                workspace.data(Case.named("a9a"), "train").toString(),
                "",
                "gaussian(gamma=0.05)",
                1,
                0),
            new Job(
                "cadata",
                "svr",
                workspace.data(Case.named("cadata"), "train").toString(),
                "",
                "gaussian(gamma=2)",
                10,
                0),
            new Job("EP300", "svc", sequences(), "", "normalize(spectrum(k=5))", 1, 0));
    String training = Curved.training(workspace, ROWS);
    String test = Curved.test(workspace);
    Job exact = new Job("exact", "svc", training, test, Curved.KERNEL, 1, 0);
    Job again = new Job("again", "svc", training, test, Curved.KERNEL, 1, 0);
    Job approximate = new Job("approximate", "svc", training, test, Curved.KERNEL, 1, 1000);
    Job linear = new Job("linear", "mllib", training, test, "", 1, 0);
    // The small fits come first on both clusters, and warm their JVMs.
    TimedProcess one = onCluster(1, real, exact, again);
    TimedProcess two = onCluster(2, real, exact, again, approximate, linear);
    Markdown table = scaling(exact, one, two, real.size());
    add(table, "The same again, one executor", one, again, real.size() + 1);
    add(table, "The same again, two executors", two, again, real.size() + 1);
    add(table, "Rank 1,000, two executors", two, approximate, real.size() + 2);
    table.add(
        "MLlib's LinearSVC, two executors",
        two.number("linear fit"),
        "",
        Markdown.percent(two.number("linear accuracy")),
        "",
        "",
        "");
    return agreement(real, two) + "\n" + table;
  }

  private Markdown agreement(List<Job> jobs, TimedProcess cluster)
      throws IOException, InterruptedException {
    Markdown table =
        new Markdown(
            1, "Two executors", "Fit", "Objective", "Relative difference from one process");
    for (Job job : jobs) {
      table.add(
          job.name,
          cluster.number(job.name + " fit"),
          String.format(Locale.ROOT, "%.3f", cluster.number(job.name + " objective")),
          String.format(Locale.ROOT, "%.0e", difference(job, cluster, alone(job))));
    }
    return table;
  }

  /** Each record of this FASTA file is two lines: its class, and its letters. */
  private String sequences() throws IOException {
    String fasta = Files.readString(workspace.dataFolder().resolve("sequences/EP300.train.fasta"));
    return Files.writeString(
            workspace.file("data", "EP300.csv"),
            "features,label\n" + fasta.replaceAll(">(\\S+)\\s+(\\S+)", "$2,$1"))
        .toString();
  }

  private Markdown scaling(Job exact, TimedProcess one, TimedProcess two, int turn)
      throws IOException, InterruptedException {
    TimedProcess alone = alone(exact);
    difference(exact, one, alone);
    difference(exact, two, alone);
    Markdown table =
        new Markdown(
            1,
            Numbers.grouped(ROWS) + " generated rows",
            "Fit",
            "beside the tasks",
            "Accuracy, %",
            "Rounds",
            "kB a round: broadcast",
            "to the driver");
    table.add(
        "Exact, one process on all cores",
        alone.numbers("\"fit_seconds\":([\\d.]+)").sum(),
        "",
        Markdown.percent(ApproximationSuite.accuracy(Model.load(model()), exact.test)),
        "",
        "",
        "");
    add(table, "Exact, one executor", one, exact, turn);
    add(table, "Exact, two executors", two, exact, turn);
    return table;
  }

  private static void add(Markdown table, String title, TimedProcess run, Job job, int turn) {
    double rounds = run.numbers(TRAFFIC).toArray()[turn];
    table.add(
        title,
        run.number(job.name + " fit"),
        run.numbers("and (\\S+) s beside").toArray()[turn],
        Markdown.percent(run.number(job.name + " accuracy")),
        rounds,
        run.numbers("broadcast (\\d+) bytes").toArray()[turn] / rounds / 1000,
        run.numbers("was sent (\\d+)").toArray()[turn] / rounds / 1000);
  }

  private static double difference(Job job, TimedProcess cluster, TimedProcess alone) {
    double difference =
        Math.abs(
            cluster.number(job.name + " objective")
                    / alone.numbers("\"objective\":([-\\d.eE]+)").sum()
                - 1);
    Timing.expect(
        difference <= 1e-4,
        job.name + " does not count: its objective differs by " + difference + " on Spark.");
    return difference;
  }

  private Path model() throws IOException {
    return workspace.file("models", "alone.model");
  }

  private TimedProcess alone(Job job) throws IOException, InterruptedException {
    return TimedProcess.succeed(
        workspace.launcher(
            "train",
            job.training,
            "--learner",
            job.learner,
            "--kernel",
            job.kernel,
            "-C",
            "" + job.c,
            "--json",
            "-q",
            "-o",
            model().toString()));
  }

  private TimedProcess onCluster(int executors, List<Job> first, Job... later)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "env",
                "WORKERS=" + executors,
                workspace.root().resolve("spark/local-cluster").toString(),
                "--class",
                "org.gramian.examples.spark.TimedFit",
                workspace.root().resolve("spark-examples/target/examples.jar").toString()));
    Stream.concat(first.stream(), Stream.of(later)).forEach(job -> command.add(job.toString()));
    return TimedProcess.succeed(command);
  }
}
