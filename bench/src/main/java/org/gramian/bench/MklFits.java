package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.gramian.data.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;

/**
 * Times learning the weights of ten Gaussian kernels against one fit of their plain sum, in a warm
 * JVM, and prints a Markdown table. The argument is ijcnn1's training file.
 */
public final class MklFits {
  static final String CASE = "mkl";

  private static final int ROWS = 10_000;
  private static final int WIDTHS = 10;
  private static final int WARM_UP_RUNS = 3;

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
        double sum = seconds(String.join(" + ", kernels), c, data);
        double sparse = seconds("mkl(" + String.join(", ", kernels) + ", p=1)", c, data);
        double spread = seconds("mkl(" + String.join(", ", kernels) + ", p=2)", c, data);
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

  private static double seconds(String kernel, double c, Dataset data) {
    Trainer trainer = Trainer.defaults().kernel(kernel).c(c).tolerance(Case.TOLERANCE);
    double[] times = new double[WARM_UP_RUNS + Figures.RUNS];
    for (int run = 0; run < times.length; run++) {
      long start = System.nanoTime();
      if (!trainer.fit(data).report().converged()) {
        throw new BenchmarkException(kernel + " did not converge.");
      }
      times[run] = (System.nanoTime() - start) / 1e9;
    }
    return Figures.median(Arrays.stream(times).skip(WARM_UP_RUNS));
  }
}
