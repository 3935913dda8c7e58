package org.gramian.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.gramian.data.internal.io.AtomicFile;

/** Generated rows of 20 features, in two noisy classes that no plane separates. */
final class Curved {
  static final double GAMMA = 0.1;
  static final String KERNEL = "gaussian(gamma=" + GAMMA + ")";
  private static final int FEATURES = 20;

  private Curved() {}

  static String training(Workspace workspace, int rows) throws IOException {
    return file(workspace, "curved-" + rows + ".train", rows, 1);
  }

  static String test(Workspace workspace) throws IOException {
    return file(workspace, "curved.test", 20_000, 2);
  }

  private static String file(Workspace workspace, String name, int rows, long seed)
      throws IOException {
    Path file = workspace.file("data", name);
    if (!Files.exists(file)) {
      SplittableRandom random = new SplittableRandom(seed);
      AtomicFile.write(
          file,
          out -> {
            for (int row = 0; row < rows; row++) {
              out.write(line(random).getBytes(StandardCharsets.US_ASCII));
            }
          });
    }
    return file.toString();
  }

  private static String line(SplittableRandom random) {
    double[] x =
        random.doubles(FEATURES, -1, 1).map(value -> Math.rint(1000 * value) / 1000).toArray();
    double value =
        x[0] * x[1]
            + x[2] * x[2]
            - x[3] * x[3]
            + Math.sin(3 * x[4]) / 4
            + 0.2 * random.nextGaussian();
    StringBuilder line = new StringBuilder(value > 0 ? "1" : "-1");
    for (int f = 0; f < FEATURES; f++) {
      line.append(' ').append(f + 1).append(':').append(x[f]);
    }
    return line.append('\n').toString();
  }
}
