package org.gramian;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;

/** Seeded vectors, kernels and targets for property tests. */
public final class Generated {
  /** Shapes of data, which between them take every path through the block engine. */
  public enum Shape {
    NARROW(5, 5),
    WIDE(130, 130),
    SPARSE(200, 8),
    VOCABULARY(20_000, 25);

    final int features;
    final int entries;

    Shape(int features, int entries) {
      this.features = features;
      this.entries = entries;
    }
  }

  private Generated() {}

  /** Returns vectors of about unit length. Low indices are commoner, and some rows repeat. */
  public static List<Vector> vectors(Random random, Shape shape, int count) {
    List<Vector> vectors = new ArrayList<>();
    while (vectors.size() < count) {
      boolean repeat = !vectors.isEmpty() && random.nextInt(25) == 0;
      vectors.add(repeat ? vectors.get(random.nextInt(vectors.size())) : vector(random, shape));
    }
    return vectors;
  }

  private static Vector vector(Random random, Shape shape) {
    DoubleSupplier value = () -> (0.3 + random.nextGaussian()) / Math.sqrt(shape.entries);
    if (shape.entries == shape.features) {
      return Vector.of(DoubleStream.generate(value).limit(shape.features).toArray());
    }
    int[] indices =
        IntStream.generate(() -> (int) (shape.features * Math.pow(random.nextDouble(), 4)))
            .limit(random.nextInt(2 * shape.entries))
            .distinct()
            .toArray();
    return Vector.sparse(indices, DoubleStream.generate(value).limit(indices.length).toArray());
  }

  public static List<Kernel<Vector>> kernels() {
    return List.of(
        Kernels.linear(),
        Kernels.polynomial(3, 0.5, 1),
        Kernels.gaussian(0.7),
        Kernels.matern(1.5, 2).plus(Kernels.matern(2.5, 0.5)),
        Kernels.laplacian(0.2)
            .plus(Kernels.linear().tanimoto().times(Kernels.monomials(2, false)).times(0.5)),
        (x, y) -> 1 / (1 + x.squaredDistance(y)));
  }

  /** Returns a noisy function of the vectors that is not linear. */
  public static double[] targets(Random random, List<Vector> vectors) {
    return vectors.stream()
        .mapToDouble(
            x -> Math.sin(3 * x.get(0)) + x.get(1) - x.dot(x) / 2 + 0.2 * random.nextGaussian())
        .toArray();
  }

  /** Returns classes of equal size, cut from {@link #targets}. */
  public static List<Integer> labels(Random random, List<Vector> vectors, int classes) {
    double[] targets = targets(random, vectors);
    double[] sorted = Arrays.stream(targets).sorted().toArray();
    return Arrays.stream(targets)
        .mapToObj(target -> Arrays.binarySearch(sorted, target) * classes / sorted.length)
        .toList();
  }

  public static List<Vector> line(double... positions) {
    return Arrays.stream(positions).mapToObj(Vector::of).toList();
  }

  public static Listener noting(List<String> notes) {
    return new Listener() {
      @Override
      public void note(String message) {
        notes.add(message);
      }
    };
  }

  /** Returns both back ends, and says so if this machine has only one. */
  public static List<Backend> backends() {
    assumeTrue(Backend.simd().isPresent(), "this JVM or processor has no SIMD back end");
    return List.of(Backend.PLAIN, Backends.warmUp());
  }
}
