package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.gramian.Graph;
import org.gramian.Resources;
import org.gramian.internal.require.Require;
import org.gramian.kernel.GraphKernels;
import org.gramian.kernel.SequenceKernels;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;

/**
 * Times the structured kernels in a warm JVM, and prints "name: seconds" for each. The arguments
 * are the data folder and a job.
 */
public final class StructuredTimes {

  private StructuredTimes() {}

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    String job = args[1];
    switch (job) {
      case "NCI1", "DD" ->
          matrix(
              "wl(h=5)",
              DataSource.of(folder.resolve("graphs/" + job + ".zip")),
              Double.parseDouble(args[2]));
      case "EP300", "1.1" ->
          matrix(
              "spectrum(k=5)",
              DataSource.of(folder.resolve("sequences/" + job + ".train.fasta")),
              Double.parseDouble(args[2]));
      case "qc" ->
          matrix(
              "subset_tree()",
              DataSource.of(folder.resolve("trees/qc.train.tsv")).noHeader().target("1"),
              Double.parseDouble(args[2]));

      default -> growth();
    }
  }

  /** Each run makes every entry in double precision, and must give the reference's sum. */
  private static void matrix(String kernel, DataSource source, double reference)
      throws IOException {
    Dataset data = Dataset.read(source);
    double[][] matrix = new double[data.rows()][data.rows()];
    onAllThreadsAndOne(
        resources -> {
          Iterator<double[]> rows = List.of(matrix).iterator();
          Trainer.defaults()
              .kernel(kernel)
              .resources(resources)
              .gram(data, data, row -> System.arraycopy(row, 0, rows.next(), 0, row.length));
          return () -> {
            check(
                "the matrix's sum",
                Arrays.stream(matrix).flatMapToDouble(Arrays::stream).sum(),
                reference,
                1e-9);
            Arrays.stream(matrix).forEach(row -> Arrays.fill(row, 0));
          };
        });
  }

  private static void check(String what, double ours, double theirs, double share) {
    if (!(Math.abs(ours - theirs) <= share * theirs)) {
      throw new BenchmarkException(what + " is " + ours + ", not " + theirs + ".");
    }
  }

  private static void onAllThreadsAndOne(Function<Resources, Runnable> job) {
    Timing.printWarm("all threads", () -> job.apply(Resources.defaults()));
    Timing.print("one thread", () -> job.apply(Resources.defaults().threads(1)));
  }

  private static void growth() {
    for (int size : new int[] {100_000, 1_000_000}) {
      Random random = new Random(size);
      Graph.Builder builder = Graph.builder();
      int nodes = size / 4;
      random.ints(nodes, 0, 5).forEach(label -> builder.nodes("label " + label));
      random
          .ints(size, 0, nodes)
          .forEach(from -> builder.edge(from, (from + 1 + random.nextInt(nodes - 1)) % nodes));
      Graph graph = builder.build();
      Timing.printWarm("wl " + size, () -> positive(GraphKernels.wl(3).apply(graph, graph)));
      String first =
          random
              .ints(size, 0, 4)
              .mapToObj(base -> "ACGT".substring(base, base + 1))
              .collect(Collectors.joining());
      String second =
          first.substring(size / 2) + first.substring(0, size / 2).replace("ACGTA", "ACGTC");
      Timing.printWarm(
          "spectrum " + size, () -> positive(SequenceKernels.spectrum(50).apply(first, second)));
    }
  }

  private static Runnable positive(double value) {
    return () -> Require.positive("the kernel's value", value);
  }
}
