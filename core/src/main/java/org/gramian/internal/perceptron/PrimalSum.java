package org.gramian.internal.perceptron;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.internal.train.KernelChoice;

/** Keeps only w, the weighted sum of the vectors. */
public final class PrimalSum<T> implements KernelSum<T> {
  /** Indices from here on go to a map, so that a few huge ones take no huge array. */
  private static final int MOST_DENSE = 1 << 16;

  private double[] dense = {};
  private final Map<Integer, Double> beyond = new HashMap<>();
  private final KernelChoice.Primal<T> primal;

  public PrimalSum(KernelChoice.Primal<T> primal) {
    this.primal = primal;
  }

  @Override
  public double value(T given) {
    Vector example = primal.vector().apply(given);
    double sum = 0;
    for (int entry = 0; entry < example.entries(); entry++) {
      sum += example.value(entry) * weight(example.index(entry));
    }
    return sum;
  }

  private double weight(int index) {
    return index < dense.length ? dense[index] : beyond.getOrDefault(index, 0.0);
  }

  @Override
  public void add(T given, double amount) {
    Vector example = primal.vector().apply(given);
    for (int entry = 0; entry < example.entries(); entry++) {
      int index = example.index(entry);
      if (index >= MOST_DENSE) {
        beyond.merge(index, amount * example.value(entry), Double::sum);
        continue;
      }
      if (index >= dense.length) {
        dense = Arrays.copyOf(dense, Math.min(MOST_DENSE, 2 * index + 1));
      }
      dense[index] += amount * example.value(entry);
    }
  }

  @Override
  public Map<T, Double> terms() {
    int[] indices =
        IntStream.concat(
                IntStream.range(0, dense.length),
                beyond.keySet().stream().mapToInt(Integer::intValue))
            .filter(index -> weight(index) != 0)
            .toArray();
    return Map.of(
        primal
            .example()
            .apply(
                Vector.sparse(indices, Arrays.stream(indices).mapToDouble(this::weight).toArray())),
        1.0);
  }
}
