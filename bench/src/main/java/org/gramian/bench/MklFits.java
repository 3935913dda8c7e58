package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;

/**
 * Times learning the weights of ten Gaussian kernels against one fit of their plain sum, in a warm
 * JVM, and prints a Markdown table. The argument is ijcnn1's training file.
 */
public final class MklFits {

  private static final int ROWS = 10_000;
  private static final int WIDTHS = 10;
  private static final int WARM_UP_RUNS = 3;
  private static final int RUNS = 5;

  private MklFits() {}

  public static void main(String[] args) throws IOException {
    Dataset data = Dataset.read(DataSource.of(Path.of(args[0])).head(ROWS));
    System.out.println(
        "| gamma from | to | C | Plain sum | MKL, p = 1 | ratio | MKL, p = 2 | ratio |");
    System.out.println("|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (int first : new int[] {-5, -3}) {
      List<String> kernels =
          IntStream.range(first, first + WIDTHS)
              .mapToObj(power -> "gaussian(gamma=" + Math.scalb(1.0, power) + ")")
              .toList();
      for (int c : new int[] {1, 32}) {
        String list = String.join(", ", kernels);
        double[] times =
            seconds(
                List.of(
                    String.join(" + ", kernels),
                    "mkl(" + list + ", p=1)",
                    "mkl(" + list + ", p=2)"),
                c,
                data);
        double sum = times[0];
        double sparse = times[1];
        double spread = times[2];
        System.out.printf(
            Locale.ROOT,
            "| 1/%d | %d | %d | %.3f | %.3f | %.1f | %.3f | %.1f |%n",
            1 << -first,
            1 << (first + WIDTHS - 1),
            c,
            sum,
            sparse,
            sparse / sum,
            spread,
            spread / sum);
      }
    }
  }

  /** The kernels take turns, so that a drift in the machine's speed falls on all of them alike. */
  private static double[] seconds(List<String> kernels, double c, Dataset data) {
    double[][] times = new double[kernels.size()][WARM_UP_RUNS + RUNS];
    for (int run = 0; run < WARM_UP_RUNS + RUNS; run++) {
      for (int k = 0; k < times.length; k++) {
        Trainer trainer = Trainer.defaults().kernel(kernels.get(k)).c(c).tolerance(Case.TOLERANCE);
        long start = System.nanoTime();
        if (!trainer.fit(data).report().converged()) {
          throw new BenchmarkException(kernels.get(k) + " did not converge.");
        }
        times[k][run] = (System.nanoTime() - start) / 1e9;
      }
    }
    return Arrays.stream(times)
        .mapToDouble(runs -> Figures.median(Arrays.stream(runs).skip(WARM_UP_RUNS)))
        .toArray();
  }
}
