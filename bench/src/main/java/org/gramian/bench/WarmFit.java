package org.gramian.bench;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.gramian.data.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Trainer;

/**
 * Times one case's fit in a warm JVM. Arguments: the case, its data, and the model it must give.
 */
public final class WarmFit {
  private static final long WARM_UP_NANOS = 5_000_000_000L;

  private WarmFit() {}

  public static void main(String[] args) throws IOException {
    Case problem = Case.named(args[0]);
    Dataset data = Dataset.read(DataSource.of(Path.of(args[1])));
    byte[] expected = Files.readAllBytes(Path.of(args[2]));
    Trainer onAllThreads = problem.trainer(Runtime.getRuntime().availableProcessors());
    long start = System.nanoTime();
    do {
      seconds(onAllThreads, data, expected);
    } while (System.nanoTime() - start < WARM_UP_NANOS);
    for (int run = 0; run < Figures.RUNS; run++) {
      System.out.println("all threads: " + seconds(onAllThreads, data, expected));
      System.out.println("one thread: " + seconds(problem.trainer(1), data, expected));
    }
  }

  private static double seconds(Trainer trainer, Dataset data, byte[] expected) throws IOException {
    long start = System.nanoTime();
    Model model = trainer.fit(data);
    double seconds = (System.nanoTime() - start) / 1e9;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(expected.length);
    model.save(bytes);
    if (!Arrays.equals(bytes.toByteArray(), expected)) {
      throw new BenchmarkException("a warm fit gave another model than the command line.");
    }
    return seconds;
  }
}
