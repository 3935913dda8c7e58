package org.gramian.bench;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Trainer;

/**
 * Times one case's fit in a warm JVM. Arguments: the case, its data, the model it must give, and
 * anything further to time one thread as well.
 */
public final class WarmFit {
  private WarmFit() {}

  public static void main(String[] args) throws IOException {
    Case problem = Case.named(args[0]);
    Dataset data = Dataset.read(DataSource.of(Path.of(args[1])));
    byte[] expected = Files.readAllBytes(Path.of(args[2]));
    Timing.printWarm(
        "all threads",
        () -> fit(problem.trainer(Runtime.getRuntime().availableProcessors()), data, expected));
    if (args.length > 3) {
      Timing.print("one thread", () -> fit(problem.trainer(1), data, expected));
    }
  }

  private static Runnable fit(Trainer trainer, Dataset data, byte[] expected) {
    Model model = trainer.fit(data);
    return () ->
        Timing.expect(
            Arrays.equals(bytes(model), expected),
            "a warm fit gave another model than the command line.");
  }

  private static byte[] bytes(Model model) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      model.save(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
