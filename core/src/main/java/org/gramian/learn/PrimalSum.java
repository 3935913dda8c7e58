package org.gramian.learn;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.gramian.Vector;

/** Keeps only w, the weighted sum of the vectors. */
final class PrimalSum implements KernelSum<Vector> {
  /** Indices from here on go to a map, so that a few huge ones take no huge array. */
  private static final int MOST_DENSE = 1 << 16;

  private double[] dense = {};
  private final Map<Integer, Double> beyond = new HashMap<>();

  @Override
  public double value(Vector example) {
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
  public void add(Vector example, double amount) {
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
  public Map<Vector, Double> terms() {
    int[] indices =
        IntStream.concat(
                IntStream.range(0, dense.length),
                beyond.keySet().stream().mapToInt(Integer::intValue))
            .filter(index -> weight(index) != 0)
            .toArray();
    return Map.of(
        Vector.sparse(indices, Arrays.stream(indices).mapToDouble(this::weight).toArray()), 1.0);
  }
}
